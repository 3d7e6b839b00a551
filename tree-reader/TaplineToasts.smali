# Reports toasts, which are in no window's tree. It is a class of its own, so that the launcher loads without it.
.class final Lcom/callstack/agentdevice/snapshothelper/TaplineToasts;
.super Ljava/lang/Object;
.implements Landroid/app/UiAutomation$OnAccessibilityEventListener;

.method private constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

# A connection gets every type of event already, and the tree capture neither narrows them nor sets a listener.
.method static listenTo(Landroid/app/UiAutomation;)V
    .locals 1
    new-instance v0, Lcom/callstack/agentdevice/snapshothelper/TaplineToasts;
    invoke-direct {v0}, Lcom/callstack/agentdevice/snapshothelper/TaplineToasts;-><init>()V
    invoke-virtual {p0, v0}, Landroid/app/UiAutomation;->setOnAccessibilityEventListener(Landroid/app/UiAutomation$OnAccessibilityEventListener;)V
    return-void
.end method

# This runs on the callback thread, where anything uncaught would end the process, and the reads with it.
.method public onAccessibilityEvent(Landroid/view/accessibility/AccessibilityEvent;)V
    .locals 1
    :try
    invoke-static {p1}, Lcom/callstack/agentdevice/snapshothelper/TaplineToasts;->report(Landroid/view/accessibility/AccessibilityEvent;)V
    :end
    .catch Ljava/lang/Throwable; {:try .. :end} :failed
    return-void

    :failed
    move-exception v0
    return-void
.end method

.method private static report(Landroid/view/accessibility/AccessibilityEvent;)V
    .locals 3
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityEvent;->getEventType()I
    move-result v0
    const/16 v1, 64 # TYPE_NOTIFICATION_STATE_CHANGED
    if-ne v0, v1, :done

    # A notification has the same type, but the class android.app.Notification, and it carries itself as data.
    # A toast's class is android.widget.Toast$TN up to Android 10, and android.widget.Toast after it.
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityEvent;->getClassName()Ljava/lang/CharSequence;
    move-result-object v0
    invoke-static {v0}, Ljava/lang/String;->valueOf(Ljava/lang/Object;)Ljava/lang/String;
    move-result-object v0
    const-string v1, "android.widget.Toast"
    invoke-virtual {v0, v1}, Ljava/lang/String;->startsWith(Ljava/lang/String;)Z
    move-result v0
    if-eqz v0, :done
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityEvent;->getParcelableData()Landroid/os/Parcelable;
    move-result-object v0
    if-nez v0, :done

    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityEvent;->getText()Ljava/util/List;
    move-result-object v0
    const-string v1, " "
    invoke-static {v1, v0}, Landroid/text/TextUtils;->join(Ljava/lang/CharSequence;Ljava/lang/Iterable;)Ljava/lang/String;
    move-result-object v2

    # A long frame would hold up the answer to a read.
    invoke-virtual {v2}, Ljava/lang/String;->length()I
    move-result v0
    const/16 v1, 1000
    if-le v0, v1, :send
    const/4 v0, 0
    invoke-virtual {v2, v0, v1}, Ljava/lang/String;->substring(II)Ljava/lang/String;
    move-result-object v2
    :send
    const-string v0, "toast"
    const-string v1, "0"
    invoke-static {v0, v1, v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->send(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    :done
    return-void
.end method
