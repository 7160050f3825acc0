import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Plays each game of a Java bot in a new class loader. host.rs describes the protocol. */
class Host {
    static final DataInputStream commands = new DataInputStream(System.in);
    static final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    /** Unwinds a bot whose game is over. Not an Exception, so most handlers do not catch it. */
    static class Halt extends Error {
        Halt() {
            super(null, null, false, false);
        }
    }

    static class Input extends InputStream {
        ByteArrayInputStream unread;

        Input(byte[] opening) {
            unread = new ByteArrayInputStream(opening);
        }

        ByteArrayInputStream filled() throws IOException {
            if (unread.available() == 0) {
                reply('R', "");
                commands.readByte();
                unread = new ByteArrayInputStream(readPayload());
                if (unread.available() == 0) throw new Halt();
            }
            return unread;
        }

        @Override
        public int available() {
            return unread.available();
        }

        @Override
        public int read() throws IOException {
            return filled().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return length == 0 ? 0 : filled().read(buffer, offset, length);
        }
    }

    static class Output extends OutputStream {
        final char tag;

        Output(char tag) {
            this.tag = tag;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            replies.writeByte(tag);
            replies.writeInt(length);
            replies.write(bytes, offset, length);
        }
    }

    static void reply(char tag, String text) throws IOException {
        new Output(tag).write(text.getBytes(StandardCharsets.UTF_8));
        replies.flush();
    }

    static byte[] readPayload() throws IOException {
        byte[] bytes = new byte[commands.readInt()];
        commands.readFully(bytes);
        return bytes;
    }

    /** Returns the exit status. */
    static int play(URL classes, String mainClass, byte[] opening)
            throws IOException, ReflectiveOperationException {
        System.setIn(new Input(opening));
        System.setOut(new PrintStream(new Output('O')));
        System.setErr(new PrintStream(new Output('E')));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, null)) {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (InvocationTargetException | Error thrown) {
            Throwable cause = thrown instanceof Error ? thrown : thrown.getCause();
            if (cause instanceof Halt) return 0;
            cause.printStackTrace();
            return 1;
        }
    }

    /** Any exception ends the host, after which the bot gets real processes. */
    public static void main(String[] args) throws Exception {
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        URL classes = null;
        String mainClass = null;
        while (true) {
            int tag = commands.readByte();
            byte[] payload = readPayload();
            if (tag == 'C') {
                String[] lines = new String(payload, StandardCharsets.UTF_8).split("\n");
                classes = new File(lines[0]).toURI().toURL();
                mainClass = lines.length > 1 ? lines[1] : "Player";
                reply('R', "");
                continue;
            }
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            int status = play(classes, mainClass, payload);
            // A thread of the bot's would run on into the next game.
            reply(Thread.activeCount() > 1 ? 'U' : 'X', Integer.toString(status));
        }
    }
}
