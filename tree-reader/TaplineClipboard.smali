# Holds the person's whole clip while Tapline pastes. docs/contribute/clipboard.md has the protocol.
# It is a program of its own, because the tree reader is ended for each dump. scrcpy's server must be on its class path.
.class public final Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;
.super Ljava/lang/Object;

.field private static held:Landroid/content/ClipData;
# The last request of what to do on exit.
.field private static onExit:[Ljava/lang/String;

.method public static main([Ljava/lang/String;)V
    .locals 4
    :try
    # scrcpy's context has the shell's name and what makers' changes need, so this works as its paste does.
    invoke-static {}, Landroid/os/Looper;->prepareMainLooper()V
    invoke-static {}, Lcom/genymobile/scrcpy/Workarounds;->apply()V
    invoke-static {}, Lcom/genymobile/scrcpy/FakeContext;->get()Lcom/genymobile/scrcpy/FakeContext;
    move-result-object v0
    const-string v1, "clipboard"
    invoke-virtual {v0, v1}, Lcom/genymobile/scrcpy/FakeContext;->getSystemService(Ljava/lang/String;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/content/ClipboardManager;

    invoke-static {}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->ready()Ljava/io/BufferedReader;
    move-result-object v1
    :next
    invoke-static {v1}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->nextLine(Ljava/io/BufferedReader;)Ljava/lang/String;
    move-result-object v2
    if-eqz v2, :closed
    invoke-static {v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->wordsOf(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v2
    invoke-static {v0, v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->answer(Landroid/content/ClipboardManager;[Ljava/lang/String;)V
    goto :next

    :closed
    invoke-static {v0}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->putBack(Landroid/content/ClipboardManager;)V
    const/4 v2, 0
    invoke-static {v2}, Ljava/lang/System;->exit(I)V
    return-void
    :end
    .catch Ljava/lang/Throwable; {:try .. :end} :failed

    :failed
    move-exception v3
    invoke-static {v3}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->fail(Ljava/lang/Throwable;)V
    return-void
.end method

# Null once the connection has ended, which a reset socket also means.
.method private static nextLine(Ljava/io/BufferedReader;)Ljava/lang/String;
    .locals 1
    :try
    invoke-virtual {p0}, Ljava/io/BufferedReader;->readLine()Ljava/lang/String;
    move-result-object v0
    :end
    .catch Ljava/io/IOException; {:try .. :end} :reset
    return-object v0

    :reset
    const/4 v0, 0
    return-object v0
.end method

# Takes Tapline's text off the clipboard, if the connection ended while it was there.
.method private static putBack(Landroid/content/ClipboardManager;)V
    .locals 3
    sget-object v2, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->onExit:[Ljava/lang/String;
    if-eqz v2, :done
    array-length v0, v2
    const/4 v1, 2
    if-le v0, v1, :done
    # The app may not have read the last paste yet.
    const-wide/16 v0, 1500
    invoke-static {v0, v1}, Ljava/lang/Thread;->sleep(J)V
    invoke-static {p0, v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->save(Landroid/content/ClipboardManager;[Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    const-string v1, "ours"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :done

    const/4 v0, 1
    aget-object v0, v2, v0
    const-string v1, "restore-on-exit"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :clear
    sget-object v0, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->held:Landroid/content/ClipData;
    if-nez v0, :set
    :clear
    const/4 v0, 0
    const-string v1, ""
    invoke-static {v0, v1}, Landroid/content/ClipData;->newPlainText(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;
    move-result-object v0
    :set
    invoke-virtual {p0, v0}, Landroid/content/ClipboardManager;->setPrimaryClip(Landroid/content/ClipData;)V
    :done
    return-void
.end method

# answer(clipboard, request). No answer has a body, since even an exception's message may quote the clip.
.method private static answer(Landroid/content/ClipboardManager;[Ljava/lang/String;)V
    .locals 3
    :try
    const/4 v0, 1
    aget-object v0, p1, v0
    const-string v1, "-on-exit"
    invoke-virtual {v0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v1
    if-eqz v1, :now
    sput-object p1, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->onExit:[Ljava/lang/String;
    const-string v0, "noted"
    goto :send
    :now
    const-string v1, "restore"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-nez v0, :restore
    invoke-static {p0, p1}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->save(Landroid/content/ClipboardManager;[Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    goto :send
    :restore
    invoke-static {p0}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->restore(Landroid/content/ClipboardManager;)Ljava/lang/String;
    move-result-object v0
    :end
    .catch Ljava/lang/Exception; {:try .. :end} :failed
    goto :send

    :failed
    move-exception v0
    const-string v0, "error"
    :send
    const/4 v1, 0
    aget-object v1, p1, v1
    const-string v2, ""
    invoke-static {v0, v1, v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineLauncher;->send(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    return-void
.end method

# From its third word on, the request has the texts that Tapline may have left on the clipboard.
.method private static save(Landroid/content/ClipboardManager;[Ljava/lang/String;)Ljava/lang/String;
    .locals 4
    invoke-virtual {p0}, Landroid/content/ClipboardManager;->getPrimaryClip()Landroid/content/ClipData;
    move-result-object v0
    if-nez v0, :present
    const-string v0, "empty"
    return-object v0

    :present
    invoke-static {v0}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->hasFile(Landroid/content/ClipData;)Z
    move-result v1
    if-eqz v1, :compare
    const-string v0, "file"
    return-object v0

    :compare
    const/4 v1, 0
    invoke-virtual {v0, v1}, Landroid/content/ClipData;->getItemAt(I)Landroid/content/ClipData$Item;
    move-result-object v1
    invoke-virtual {v1}, Landroid/content/ClipData$Item;->getText()Ljava/lang/CharSequence;
    move-result-object v1
    if-eqz v1, :theirs
    array-length v2, p1
    :next
    const/4 v3, 2
    if-le v2, v3, :theirs
    add-int/lit8 v2, v2, -1
    aget-object v3, p1, v2
    invoke-virtual {v3, v1}, Ljava/lang/String;->contentEquals(Ljava/lang/CharSequence;)Z
    move-result v3
    if-eqz v3, :next
    const-string v0, "ours"
    return-object v0

    :theirs
    sput-object v0, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->held:Landroid/content/ClipData;
    const-string v0, "saved"
    return-object v0
.end method

.method private static restore(Landroid/content/ClipboardManager;)Ljava/lang/String;
    .locals 2
    sget-object v0, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->held:Landroid/content/ClipData;
    if-nez v0, :set
    const-string v0, "none"
    return-object v0

    :set
    const/4 v1, 0
    sput-object v1, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->held:Landroid/content/ClipData;
    invoke-virtual {p0, v0}, Landroid/content/ClipboardManager;->setPrimaryClip(Landroid/content/ClipData;)V
    const-string v0, "restored"
    return-object v0
.end method

# Android takes back the right to read a content: URI when its clip is replaced, and wants that right to set it again.
# It looks at each item's URI, and at that of its intent.
.method private static hasFile(Landroid/content/ClipData;)Z
    .locals 3
    invoke-virtual {p0}, Landroid/content/ClipData;->getItemCount()I
    move-result v0
    :next
    add-int/lit8 v0, v0, -1
    if-ltz v0, :no
    invoke-virtual {p0, v0}, Landroid/content/ClipData;->getItemAt(I)Landroid/content/ClipData$Item;
    move-result-object v1
    invoke-virtual {v1}, Landroid/content/ClipData$Item;->getUri()Landroid/net/Uri;
    move-result-object v2
    invoke-static {v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->isContent(Landroid/net/Uri;)Z
    move-result v2
    if-nez v2, :yes
    invoke-virtual {v1}, Landroid/content/ClipData$Item;->getIntent()Landroid/content/Intent;
    move-result-object v1
    if-eqz v1, :next
    invoke-virtual {v1}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v2
    invoke-static {v2}, Lcom/callstack/agentdevice/snapshothelper/TaplineClipboard;->isContent(Landroid/net/Uri;)Z
    move-result v2
    if-eqz v2, :next
    :yes
    const/4 v0, 1
    return v0
    :no
    const/4 v0, 0
    return v0
.end method

.method private static isContent(Landroid/net/Uri;)Z
    .locals 2
    const/4 v0, 0
    if-eqz p0, :done
    invoke-virtual {p0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v0
    const-string v1, "content"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    :done
    return v0
.end method
