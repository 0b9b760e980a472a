package app.cangua.game;

import android.Manifest;
import android.app.Activity;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.Context;
import android.content.Intent;
import android.os.Build;
import java.io.File;
import java.io.IOException;

/** The call to a turn, the sign that the game is at a table, and the permission for both. */
final class Notifications {
    static final int AT_TABLE = 1;
    private static final int CALL = 2;

    private Notifications() {}

    static Notification atTable(Context context, String text) {
        return build(context, "table", R.string.channel_table, NotificationManager.IMPORTANCE_LOW, text)
                .setOngoing(true)
                .build();
    }

    static void call(Context context, String text) {
        Notification call = build(context, "turn", R.string.channel_turn, NotificationManager.IMPORTANCE_HIGH, text)
                .setAutoCancel(true)
                .build();
        manager(context).notify(CALL, call);
    }

    static void hangUp(Context context) {
        manager(context).cancel(CALL);
    }

    /** Asks the first time that they are wanted on this phone, and not again by itself. */
    static void askOnce(Activity activity) {
        try {
            if (new File(activity.getNoBackupFilesDir(), "asked-to-notify").createNewFile()) {
                ask(activity);
            }
        } catch (IOException error) {
            error.printStackTrace();
        }
    }

    /** Android lets an app ask again after one refusal. Before 13 there is nothing to ask. */
    static boolean canAskAgain(Activity activity) {
        return Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU
                && activity.shouldShowRequestPermissionRationale(Manifest.permission.POST_NOTIFICATIONS);
    }

    static void ask(Activity activity) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU && !manager(activity).areNotificationsEnabled()) {
            activity.requestPermissions(new String[] {Manifest.permission.POST_NOTIFICATIONS}, 0);
        }
    }

    private static Notification.Builder build(Context context, String channel, int name, int importance, String text) {
        manager(context).createNotificationChannel(new NotificationChannel(channel, context.getString(name), importance));
        Intent open = new Intent(context, MainActivity.class);
        return new Notification.Builder(context, channel)
                .setSmallIcon(R.mipmap.launcher_monochrome)
                .setContentTitle(text)
                .setContentIntent(PendingIntent.getActivity(context, 0, open, PendingIntent.FLAG_IMMUTABLE));
    }

    private static NotificationManager manager(Context context) {
        return context.getSystemService(NotificationManager.class);
    }
}
