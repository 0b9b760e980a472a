package app.cangua.game;

import android.content.ClipData;
import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;

/** Lends the picture that was shared last to the app that the person picks. It serves no other file. */
public final class Pictures extends ContentProvider {
    private static final String TYPE = "image/png";

    /** The name is only what the other app calls it. */
    static Intent share(Context context, String name, byte[] png) throws IOException {
        Files.write(file(context).toPath(), png);
        // Apps remember a picture by its address, so each has its own.
        Uri place = new Uri.Builder()
                .scheme("content")
                .authority(context.getPackageName() + ".pictures")
                .appendPath(Long.toString(file(context).lastModified()))
                .appendPath(name)
                .build();
        Intent send = new Intent(Intent.ACTION_SEND).setType(TYPE).putExtra(Intent.EXTRA_STREAM, place);
        send.setClipData(ClipData.newRawUri(null, place));
        return send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
    }

    private static File file(Context context) {
        return new File(context.getCacheDir(), "shared.png");
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri place) {
        return TYPE;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri place, String mode) throws FileNotFoundException {
        File file = file(getContext());
        // An app that was lent an earlier picture does not get this one.
        if (place.getPathSegments().indexOf(Long.toString(file.lastModified())) != 0) {
            throw new FileNotFoundException(place.toString());
        }
        return ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public Cursor query(Uri place, String[] wanted, String selection, String[] arguments, String order) {
        String[] known = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor table = new MatrixCursor(wanted == null ? known : wanted);
        table.newRow()
                .add(OpenableColumns.DISPLAY_NAME, place.getLastPathSegment())
                .add(OpenableColumns.SIZE, file(getContext()).length());
        return table;
    }

    @Override
    public Uri insert(Uri place, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri place, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri place, String selection, String[] arguments) {
        return 0;
    }
}
