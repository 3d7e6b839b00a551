package android.os;

public class Build {
  public static final String MANUFACTURER = "Tapline", BRAND = "tapline", MODEL = "JVM";

  public static class VERSION {
    public static final int SDK_INT = Integer.parseInt(System.getenv("API_LEVEL"));
    public static final String RELEASE = "stubs";
  }
}
