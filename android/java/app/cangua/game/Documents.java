package app.cangua.game;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.DocumentsContract;
import android.provider.OpenableColumns;
import android.widget.Toast;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Reads and writes what the person picks in the system's picker, which needs no permission. */
final class Documents {
    private static final String UNAVAILABLE = "the document is not available";
    private static final int SAVE = 1;
    private static final int OPEN = 2;
    /** Google Drive refuses "wt". With "w" alone, some providers keep the tail of a longer file. */
    private static final String[] WRITE_MODES = {"rwt", "wt", "w"};

    private final Activity activity;
    /** Touched on the main thread only. */
    private CompletableFuture<Uri> waiting;

    Documents(Activity activity) {
        this.activity = activity;
    }

    /** Waits for the person, and returns false if they cancel. */
    boolean save(String name, byte[] bytes) throws IOException {
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/json");
        Uri place = choose(intent.putExtra(Intent.EXTRA_TITLE, name), SAVE);
        if (place == null) {
            return false;
        }
        try (OutputStream stream = openToWrite(place)) {
            stream.write(bytes);
        } catch (IOException error) {
            discardIfEmpty(place);
            throw error;
        }
        return true;
    }

    /** Waits for the person, and returns null if they cancel. */
    byte[] open(int most) throws IOException {
        // Mail and chat apps label a JSON file with all sorts of types.
        Uri place = choose(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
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
    void chosen(int request, Uri place) {
        if (waiting != null) {
            waiting.complete(place);
            waiting = null;
        } else if (place != null) {
            // Android ended the game behind the picker, and what was to be written went with it.
            int message = request == SAVE ? R.string.not_saved : R.string.not_opened;
            Toast.makeText(activity, message, Toast.LENGTH_LONG).show();
            if (request == SAVE) {
                new Thread(() -> discardIfEmpty(place)).start();
            }
        }
    }

    void cancel() {
        chosen(OPEN, null);
    }

    private OutputStream openToWrite(Uri place) throws IOException {
        Exception refusal = null;
        for (String mode : WRITE_MODES) {
            try {
                OutputStream stream = activity.getContentResolver().openOutputStream(place, mode);
                if (stream != null) {
                    return stream;
                }
            } catch (IOException | RuntimeException error) {
                refusal = error;
            }
        }
        throw new IOException(refusal == null ? UNAVAILABLE : refusal.toString(), refusal);
    }

    /** The picker makes the file before it is written. An older file that was picked is kept. */
    private void discardIfEmpty(Uri place) {
        String[] size = {OpenableColumns.SIZE};
        try (Cursor row = activity.getContentResolver().query(place, size, null, null, null)) {
            if (row != null && row.moveToFirst() && !row.isNull(0) && row.getLong(0) == 0) {
                DocumentsContract.deleteDocument(activity.getContentResolver(), place);
            }
        } catch (IOException | RuntimeException error) {
            // The person is told of the failure either way.
            error.printStackTrace();
        }
    }

    private Uri choose(Intent intent, int request) throws IOException {
        CompletableFuture<Uri> choice = new CompletableFuture<>();
        activity.runOnUiThread(() -> {
            // A double tap must not open a second picker.
            if (waiting != null || activity.isDestroyed()) {
                choice.complete(null);
                return;
            }
            try {
                activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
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
