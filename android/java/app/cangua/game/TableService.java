package app.cangua.game;

import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.os.IBinder;
import android.os.PowerManager;

/** Keeps the process and its network alive while other devices need it. It does no work itself. */
public final class TableService extends Service {
    private static final String TEXT = "text";
    /** A phone that was forgotten at a table may sleep after this long. */
    private static final long AWAKE_MILLISECONDS = 2 * 60 * 60 * 1000L;

    private PowerManager.WakeLock awake;

    /** Starts it, or gives it its time afresh. An empty text stops it. */
    static void update(Context context, String text) {
        Intent service = new Intent(context, TableService.class).putExtra(TEXT, text);
        try {
            if (text.isEmpty()) {
                context.stopService(service);
            } else {
                // Unlike startForegroundService, this may be followed at once by a stop.
                context.startService(service);
            }
        } catch (IllegalStateException error) {
            // The app is out of sight. It asks again as it resumes.
            error.printStackTrace();
        }
    }

    @Override
    public void onCreate() {
        super.onCreate();
        awake = getSystemService(PowerManager.class).newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "cangua:table");
        awake.setReferenceCounted(false);
    }

    @Override
    public int onStartCommand(Intent intent, int flags, int start) {
        try {
            // The type is the manifest's.
            startForeground(Notifications.AT_TABLE, Notifications.atTable(this, intent.getStringExtra(TEXT)));
            awake.acquire(AWAKE_MILLISECONDS);
        } catch (IllegalStateException error) {
            error.printStackTrace();
        }
        // The game comes back only with its activity.
        return START_NOT_STICKY;
    }

    @Override
    public void onDestroy() {
        awake.release();
        super.onDestroy();
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
