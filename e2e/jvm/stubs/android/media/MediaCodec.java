package android.media;

import android.view.Surface;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import tapline.Host;

/** The test does the encoding. */
public final class MediaCodec {
  public static final class BufferInfo {
    public int size, flags;
    public long presentationTimeUs;
  }

  private byte[] output;

  public static MediaCodec createEncoderByType(String mime) { return new MediaCodec(); }
  public String getName() { return "c2.stub.encoder"; }
  public Surface createInputSurface() { return new Surface(); }
  public ByteBuffer getOutputBuffer(int index) { return ByteBuffer.wrap(output); }
  public void signalEndOfInputStream() { Host.call("endEncoding"); }
  public void releaseOutputBuffer(int index, boolean render) {}
  public void start() {}
  public void stop() {}
  public void reset() {}
  public void release() {}

  public void configure(MediaFormat format, Surface surface, MediaCrypto crypto, int flags) {
    Map<String, Object> values = format.values;
    Host.call("configureEncoder", values.get("mime"), values.get("width"), values.get("height"),
      values.get("max-fps-to-encoder"));
  }

  public int dequeueOutputBuffer(BufferInfo info, long timeoutUs) {
    List<byte[]> fields = Host.callForBytes("dequeueOutputBuffer");
    info.flags = Integer.parseInt(new String(fields.get(0)));
    info.presentationTimeUs = Long.parseLong(new String(fields.get(1)));
    output = fields.get(2);
    info.size = output.length;
    return 0;
  }
}
