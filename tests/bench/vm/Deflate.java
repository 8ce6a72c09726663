import com.jcraft.jzlib.DeflaterOutputStream;
import com.jcraft.jzlib.InflaterInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Debian's jzlib deflates and inflates text. */
public class Deflate {
    public static void main(String[] args) throws IOException {
        Dice dice = new Dice();
        byte[] text = new byte[100_000];
        for (int at = 0; at < text.length; ) {
            int word = dice.below(1 + dice.below(2000));
            for (int i = 0; i < 2 + word % 7 && at < text.length - 1; i++) {
                text[at++] = (byte) ('a' + (word * (i + 3) >> i) % 26);
            }
            text[at++] = ' ';
        }
        long total = 0;
        byte[] buffer = new byte[8192];
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(packed)) {
                out.write(text);
            }
            InputStream in =
                new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray()));
            for (int count; (count = in.read(buffer)) > 0; ) {
                total += count + buffer[count - 1];
            }
            total += packed.size();
        }
        System.out.println(total);
    }
}
