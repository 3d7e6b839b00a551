# Sets the focused field's text through accessibility, for when the clipboard may not be used.
.class final Lcom/callstack/agentdevice/snapshothelper/TaplineField;
.super Ljava/lang/Object;

# answer(automation, request). The request is an id, "replace" or "add", the text that Tapline last set, and the new text.
.method static answer(Landroid/app/UiAutomation;[Ljava/lang/String;)V
    .locals 5
    const-string v0, "unfocused"
    const-string v1, ""
    :try
    const/4 v2, 1 # FOCUS_INPUT
    invoke-virtual {p0, v2}, Landroid/app/UiAutomation;->findFocus(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v2
    invoke-static {v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineField;->fieldIn(Landroid/view/accessibility/AccessibilityNodeInfo;)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v2
    if-eqz v2, :send
    const-string v0, "refused"
    invoke-static {v2, p1}, Lcom/callstack/agentdevice/snapshothelper/TaplineField;->textToKeep(Landroid/view/accessibility/AccessibilityNodeInfo;[Ljava/lang/String;)Ljava/lang/String;
    move-result-object v3
    if-eqz v3, :send
    const/4 v4, 3
    aget-object v4, p1, v4
    invoke-virtual {v3, v4}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v3
    invoke-static {v2, v3}, Lcom/callstack/agentdevice/snapshothelper/TaplineField;->setText(Landroid/view/accessibility/AccessibilityNodeInfo;Ljava/lang/String;)Z
    move-result v4
    if-eqz v4, :send
    const-string v0, "written"
    invoke-virtual {v2}, Landroid/view/accessibility/AccessibilityNodeInfo;->isPassword()Z
    move-result v4
    :end
    .catch Ljava/lang/Exception; {:try .. :end} :failed
    if-nez v4, :send
    move-object v1, v3
    goto :send

    :failed
    move-exception v0
    const-string v0, "error"
    :send
    const/4 v2, 0
    aget-object v2, p1, v2
    invoke-static {v0, v2, v1}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->send(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    return-void
.end method

# The focused field in or below this node, or null. A view that draws its own fields may give only itself as the focus.
.method private static fieldIn(Landroid/view/accessibility/AccessibilityNodeInfo;)Landroid/view/accessibility/AccessibilityNodeInfo;
    .locals 2
    if-eqz p0, :none
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->isEditable()Z
    move-result v0
    if-eqz v0, :children
    # The node may come from a cache.
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->refresh()Z
    move-result v0
    if-eqz v0, :none
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->isFocused()Z
    move-result v0
    if-eqz v0, :children
    return-object p0

    :children
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->getChildCount()I
    move-result v0
    :next
    add-int/lit8 v0, v0, -1
    if-ltz v0, :none
    invoke-virtual {p0, v0}, Landroid/view/accessibility/AccessibilityNodeInfo;->getChild(I)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v1
    invoke-static {v1}, Lcom/callstack/agentdevice/snapshothelper/TaplineField;->fieldIn(Landroid/view/accessibility/AccessibilityNodeInfo;)Landroid/view/accessibility/AccessibilityNodeInfo;
    move-result-object v1
    if-eqz v1, :next
    return-object v1

    :none
    const/4 v0, 0
    return-object v0
.end method

# What goes before the new text, or null to refuse. The action replaces all that the field holds, with any picture,
# mention or formatting that accessibility does not show. So only text that Tapline set itself is written again.
.method private static textToKeep(Landroid/view/accessibility/AccessibilityNodeInfo;[Ljava/lang/String;)Ljava/lang/String;
    .locals 5
    const/4 v0, 1
    aget-object v0, p1, v0
    const-string v1, "replace"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-nez v0, :nothing

    # Before Android 8, a hint passes for text.
    sget v0, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v1, 26
    if-lt v0, v1, :refuse
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->isShowingHintText()Z
    move-result v0
    if-nez v0, :nothing

    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->getText()Ljava/lang/CharSequence;
    move-result-object v0
    const-string v1, ""
    invoke-static {v0, v1}, Ljava/util/Objects;->toString(Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    invoke-virtual {v0}, Ljava/lang/String;->length()I
    move-result v1
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->getTextSelectionStart()I
    move-result v2
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->getTextSelectionEnd()I
    move-result v3
    invoke-static {v2, v3}, Ljava/lang/Math;->min(II)I
    move-result v4
    invoke-static {v2, v3}, Ljava/lang/Math;->max(II)I
    move-result v3

    # The selection must end where the text does. An empty field may give -1 for it.
    if-gt v3, v1, :refuse
    if-eqz v1, :nothing
    if-ne v3, v1, :refuse
    if-eqz v4, :nothing
    if-ne v4, v1, :refuse
    invoke-virtual {p0}, Landroid/view/accessibility/AccessibilityNodeInfo;->isPassword()Z
    move-result v1
    if-nez v1, :refuse
    const/4 v1, 2
    aget-object v1, p1, v1
    invoke-virtual {v1, v0}, Ljava/lang/String;->startsWith(Ljava/lang/String;)Z
    move-result v1
    if-eqz v1, :refuse
    return-object v0

    :nothing
    const-string v0, ""
    return-object v0
    :refuse
    const/4 v0, 0
    return-object v0
.end method

.method private static setText(Landroid/view/accessibility/AccessibilityNodeInfo;Ljava/lang/String;)Z
    .locals 2
    new-instance v0, Landroid/os/Bundle;
    invoke-direct {v0}, Landroid/os/Bundle;-><init>()V
    const-string v1, "ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE"
    invoke-virtual {v0, v1, p1}, Landroid/os/Bundle;->putCharSequence(Ljava/lang/String;Ljava/lang/CharSequence;)V
    const v1, 0x200000 # ACTION_SET_TEXT
    invoke-virtual {p0, v1, v0}, Landroid/view/accessibility/AccessibilityNodeInfo;->performAction(ILandroid/os/Bundle;)Z
    move-result v0
    return v0
.end method
