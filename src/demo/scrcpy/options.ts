const serverVersion = "3.3.3";

/** This exception ends the server. Its name is that of the Java class. */
export class JavaException extends Error {
  constructor(className: string, message: string) {
    super(message);
    this.name = className;
  }
}

export const logLevels = ["VERBOSE", "DEBUG", "INFO", "WARN", "ERROR"] as const;
export type LogLevel = (typeof logLevels)[number];

export interface ServerOptions {
  logLevel: LogLevel;
  socketName: string;
  video: boolean;
  audio: boolean;
  control: boolean;
  videoCodec: string;
  maxSize: number;
  maxFps: number;
  videoBitRate: number;
  keyFrameIntervalMs: number;
  tunnelForward: boolean;
  stayAwake: boolean;
  powerOn: boolean;
  clipboardAutosync: boolean;
  cleanup: boolean;
  listApps: boolean;
  listDisplays: boolean;
  listEncoders: boolean;
  sendDeviceMeta: boolean;
  sendFrameMeta: boolean;
  sendDummyByte: boolean;
  sendCodecMeta: boolean;
  unknownKeys: string[];
}

/** The real server has these options, but they have no effect here. */
const ignoredKeys = `audio_codec video_source audio_source audio_dup audio_bit_rate angle crop display_id
  show_touches screen_off_timeout audio_codec_options video_encoder audio_encoder
  power_off_on_close downsize_on_error list_cameras list_camera_sizes camera_id camera_size camera_facing
  camera_ar camera_fps camera_high_speed new_display vd_destroy_content vd_system_decorations
  capture_orientation display_ime_policy`.split(/\s+/);

export function parseServerOptions([version, ...pairs]: string[]): ServerOptions {
  if (version === undefined) throw illegalArgument("Missing client version");
  if (version !== serverVersion) {
    throw illegalArgument(`The server version (${serverVersion}) does not match the client (${version})`);
  }
  const unread = new Map(pairs.map(splitPair));
  const take = (key: string, fallback: string): string => {
    const value = unread.get(key) ?? fallback;
    unread.delete(key);
    return value;
  };
  const flag = (key: string, fallback: boolean): boolean =>
    take(key, String(fallback)).toLowerCase() === "true";

  const level = take("log_level", "debug").toUpperCase();
  const logLevel = logLevels.find((name) => name === level);
  if (!logLevel) throw illegalArgument(`No enum constant com.genymobile.scrcpy.util.Ln.Level.${level}`);
  const videoCodec = take("video_codec", "h264");
  if (!["h264", "h265", "av1"].includes(videoCodec))
    throw illegalArgument(`Video codec ${videoCodec} not supported`);
  const fps = take("max_fps", "0");
  if (Number.isNaN(Number(fps))) throw illegalArgument(`Invalid float value for max_fps: "${fps}"`);
  const scid = parseJavaInt(take("scid", "-1"), 16);
  if (scid < -1) throw illegalArgument(`scid may not be negative (except -1 for 'none'): ${scid}`);
  const framed = !flag("raw_stream", false);
  return {
    logLevel,
    socketName: scid === -1 ? "scrcpy" : `scrcpy_${scid.toString(16).padStart(8, "0")}`,
    video: flag("video", true),
    audio: flag("audio", true),
    control: flag("control", true),
    videoCodec,
    maxSize: parseJavaInt(take("max_size", "0"), 10) & ~7,
    maxFps: Number(fps),
    videoBitRate: parseJavaInt(take("video_bit_rate", "8000000"), 10),
    keyFrameIntervalMs: keyFrameIntervalIn(take("video_codec_options", "")),
    tunnelForward: flag("tunnel_forward", false),
    stayAwake: flag("stay_awake", false),
    powerOn: flag("power_on", true),
    clipboardAutosync: flag("clipboard_autosync", true),
    cleanup: flag("cleanup", true),
    listApps: flag("list_apps", false),
    listDisplays: flag("list_displays", false),
    listEncoders: flag("list_encoders", false),
    sendDeviceMeta: flag("send_device_meta", framed),
    sendFrameMeta: flag("send_frame_meta", framed),
    sendDummyByte: flag("send_dummy_byte", framed),
    sendCodecMeta: flag("send_codec_meta", framed),
    unknownKeys: [...unread.keys()].filter((key) => !ignoredKeys.includes(key)),
  };
}

/** Android counts in seconds. Zero makes every frame a key frame, and less than zero only the first. */
function keyFrameIntervalIn(codecOptions: string): number {
  const [, seconds = "10"] = /(?:^|,)i-frame-interval(?::\w+)?=(-?[\d.]+)/.exec(codecOptions) ?? [];
  return Number(seconds) < 0 ? Infinity : Number(seconds) * 1000;
}

function splitPair(pair: string): [key: string, value: string] {
  const equals = pair.indexOf("=");
  if (equals === -1) throw illegalArgument(`Invalid key=value pair: "${pair}"`);
  return [pair.slice(0, equals), pair.slice(equals + 1)];
}

/** Java's int is signed, so an scid with its top bit set is refused. */
function parseJavaInt(text: string, radix: 10 | 16): number {
  const value = (radix === 16 ? /^-?[\da-f]+$/i : /^-?\d+$/).test(text) ? parseInt(text, radix) : NaN;
  if (value === (value | 0)) return value;
  throw new JavaException("java.lang.NumberFormatException", `For input string: "${text}"`);
}

function illegalArgument(message: string): JavaException {
  return new JavaException("java.lang.IllegalArgumentException", message);
}
