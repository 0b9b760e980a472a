package app.cangua.game;

import android.annotation.SuppressLint;
import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityManager;
import java.io.IOException;

/** Hosts the game. android/src/activity.rs calls the public methods, from threads of its own. */
public final class MainActivity extends NativeActivity {
    private static final int BUZZ_MILLISECONDS = 40;

    private final Documents documents = new Documents(this);
    private final Events events = new Events();
    private final TextDialog textDialog = new TextDialog(this);
    private final AccessibilityManager.AccessibilityStateChangeListener onReader = on -> events.send("screen_reader");

    private AudioFocus audioFocus;
    private volatile GameView gameView;
    private volatile boolean isInFront;
    /** Why the game must stay connected, or empty. Touched on the main thread only. */
    private String tableText = "";

    /** The newer way to draw behind the system bars needs API 30, and this one works on all. */
    @Override
    @SuppressWarnings("deprecation")
    protected void onCreate(Bundle state) {
        // The game's thread starts within onCreate, and asks for this view.
        gameView = new GameView(this, events);
        super.onCreate(state);
        // Input then goes to the views, and not to Slint.
        getWindow().takeInputQueue(null);
        int whole = ViewGroup.LayoutParams.MATCH_PARENT;
        ((ViewGroup) getWindow().getDecorView()).addView(gameView, whole, whole);
        findViewById(android.R.id.content)
                .setImportantForAccessibility(View.IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS);
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        audioFocus = new AudioFocus(this, events);
        getSystemService(AccessibilityManager.class).addAccessibilityStateChangeListener(onReader);
        // An activity that is made again is handed the invitation that it has already opened.
        if (state == null && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            openInvitation(getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        openInvitation(intent);
    }

    @Override
    protected void onResume() {
        audioFocus.take();
        super.onResume();
        isInFront = true;
        events.send("screen_reader");
        Notifications.hangUp(this);
        TableService.update(this, tableText);
    }

    @Override
    protected void onPause() {
        isInFront = false;
        TableService.update(this, tableText);
        super.onPause();
        audioFocus.release();
    }

    /** The manifest turns predictive Back off, so every version calls this. */
    @Override
    @SuppressLint("GestureBackNavigation")
    @SuppressWarnings("deprecation")
    public void onBackPressed() {
        events.send("back");
    }

    /** The keys of a keyboard are the game's, but for shortcuts. Volume and Back are the system's. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent key) {
        if (key.isSystem() || key.isCtrlPressed() || key.isAltPressed() || key.isMetaPressed()) {
            return super.dispatchKeyEvent(key);
        }
        if (key.getAction() == KeyEvent.ACTION_DOWN) {
            // An accent that waits for its letter is negative.
            int typed = key.getUnicodeChar();
            String letter = typed > 0 ? new String(Character.toChars(typed)) : "";
            String name = KeyEvent.keyCodeToString(key.getKeyCode());
            boolean isRepeat = key.getRepeatCount() > 0;
            events.send("key", "name", name, "letter", letter, "shift", key.isShiftPressed(), "repeat", isRepeat);
        }
        return true;
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        documents.chosen(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    @Override
    protected void onDestroy() {
        documents.cancel();
        textDialog.dismiss();
        events.end();
        tableText = "";
        TableService.update(this, tableText);
        Notifications.hangUp(this);
        getSystemService(AccessibilityManager.class).removeAccessibilityStateChangeListener(onReader);
        super.onDestroy();
    }

    private void openInvitation(Intent intent) {
        CharSequence text = null;
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            text = intent.getDataString();
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        }
        // A link to the site may hold no invitation, and then only opens the game.
        if (text != null && (intent.getData() == null || text.toString().contains("table-"))) {
            events.send("invitation", "text", text.toString());
        }
    }

    public String nextEvent() throws InterruptedException {
        return events.next();
    }

    public Object gameView() {
        return gameView;
    }

    public boolean isBeingRead() {
        return isInFront && getSystemService(AccessibilityManager.class).isEnabled();
    }

    public void leave() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    public void stayConnected(String text) {
        runOnUiThread(() -> {
            if (isDestroyed()) {
                return;
            }
            tableText = text;
            TableService.update(this, text);
            if (!text.isEmpty()) {
                Notifications.askOnce(this);
            }
        });
    }

    public void callPlayer(String text) {
        runOnUiThread(() -> {
            if (text.isEmpty() || isInFront) {
                Notifications.hangUp(this);
            } else {
                Notifications.call(this, text);
            }
        });
    }

    public boolean canAskToNotify() {
        return Notifications.canAskAgain(this);
    }

    public void askToNotify() {
        runOnUiThread(() -> Notifications.ask(this));
    }

    public String languageTag() {
        return getResources().getConfiguration().getLocales().get(0).toLanguageTag();
    }

    public float fontScale() {
        return getResources().getConfiguration().fontScale;
    }

    public boolean animationsAreOff() {
        String scale = Settings.Global.ANIMATOR_DURATION_SCALE;
        return Settings.Global.getFloat(getContentResolver(), scale, 1) == 0;
    }

    public boolean canBuzz() {
        Vibrator vibrator = getSystemService(Vibrator.class);
        return vibrator != null && vibrator.hasVibrator();
    }

    public void buzz() {
        if (canBuzz()) {
            int strength = VibrationEffect.DEFAULT_AMPLITUDE;
            getSystemService(Vibrator.class)
                    .vibrate(VibrationEffect.createOneShot(BUZZ_MILLISECONDS, strength));
        }
    }

    public void keepScreenOn(boolean on) {
        int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
        runOnUiThread(() -> getWindow().setFlags(on ? flag : 0, flag));
    }

    public void announce(String text) {
        runOnUiThread(() -> getWindow().getDecorView().announceForAccessibility(text));
    }

    public void shareText(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        runOnUiThread(() -> startActivity(Intent.createChooser(send, null)));
    }

    public void sharePicture(String name, byte[] png) throws IOException {
        Intent send = Pictures.share(this, name, png);
        runOnUiThread(() -> startActivity(Intent.createChooser(send, null)));
    }

    public void copyText(String text) {
        ClipData clip = ClipData.newPlainText(null, text);
        runOnUiThread(() -> getSystemService(ClipboardManager.class).setPrimaryClip(clip));
    }

    public String askText(String title, String text, String accept, String cancel, boolean isAddress) {
        return textDialog.ask(title, text, accept, cancel, isAddress);
    }

    public boolean saveDocument(String name, byte[] bytes) throws IOException {
        return documents.save(name, bytes);
    }

    public byte[] openDocument(int most) throws IOException {
        return documents.open(most);
    }
}
