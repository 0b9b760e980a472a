package app.cangua.game;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads and writes what the person picks in the system's picker, which needs no permission. */
final class Documents {
    private static final String UNAVAILABLE = "the document is not available";

    private final Activity activity;
    /** Touched on the main thread only. */
    private CompletableFuture<Uri> waiting;

    Documents(Activity activity) {
        this.activity = activity;
    }

    /** Waits for the person, and returns false if they cancel. */
    boolean save(String name, byte[] bytes) throws IOException {
        String type = name.endsWith(".png") ? "image/png" : "application/json";
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type);
        Uri place = choose(intent.putExtra(Intent.EXTRA_TITLE, name));
        if (place == null) {
            return false;
        }
        // With "w" alone, some providers keep the tail of a longer file.
        try (OutputStream stream = activity.getContentResolver().openOutputStream(place, "wt")) {
            if (stream == null) {
                throw new IOException(UNAVAILABLE);
            }
            stream.write(bytes);
        }
        return true;
    }

    /** Waits for the person, and returns null if they cancel. */
    byte[] open(int most) throws IOException {
        // Mail and chat apps label a JSON file with all sorts of types.
        Uri place = choose(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
        if (place == null) {
            return null;
        }
        try (InputStream stream = activity.getContentResolver().openInputStream(place)) {
            if (stream == null) {
                throw new IOException(UNAVAILABLE);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 16];
            while (bytes.size() < most) {
                int count = stream.read(chunk, 0, Math.min(chunk.length, most - bytes.size()));
                if (count < 0) {
                    break;
                }
                bytes.write(chunk, 0, count);
            }
            return bytes.toByteArray();
        }
    }

    /** Takes the picker's result, or null when there is none. */
    void chosen(Uri place) {
        if (waiting != null) {
            waiting.complete(place);
            waiting = null;
        }
    }

    private Uri choose(Intent intent) throws IOException {
        CompletableFuture<Uri> choice = new CompletableFuture<>();
        activity.runOnUiThread(() -> {
            // A double tap must not open a second picker.
            if (waiting != null || activity.isDestroyed()) {
                choice.complete(null);
                return;
            }
            try {
                activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), 0);
                waiting = choice;
            } catch (ActivityNotFoundException error) {
                choice.completeExceptionally(error);
            }
        });
        try {
            return choice.join();
        } catch (CompletionException error) {
            throw new IOException("this device has no document picker", error);
        }
    }
}
