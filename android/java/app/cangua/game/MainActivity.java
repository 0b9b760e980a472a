package app.cangua.game;

import android.app.NativeActivity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.os.Bundle;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.View;
import android.view.WindowManager;
import java.io.IOException;

/** Hosts the game. android/src/activity.rs calls the public methods, from threads of its own. */
public final class MainActivity extends NativeActivity {
    private static final int BUZZ_MILLISECONDS = 40;

    private final Documents documents = new Documents(this);
    private final TextDialog textDialog = new TextDialog(this);

    /** The newer way to draw behind the system bars needs API 30, and this one works on all. */
    @Override
    @SuppressWarnings("deprecation")
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        documents.chosen(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    @Override
    protected void onDestroy() {
        documents.cancel();
        textDialog.dismiss();
        super.onDestroy();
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

    public void copyText(String text) {
        ClipData clip = ClipData.newPlainText(null, text);
        runOnUiThread(() -> getSystemService(ClipboardManager.class).setPrimaryClip(clip));
    }

    public String askText(String title, String text, String accept, String cancel) {
        return textDialog.ask(title, text, accept, cancel);
    }

    public boolean saveDocument(String name, byte[] bytes) throws IOException {
        return documents.save(name, bytes);
    }

    public byte[] openDocument(int most) throws IOException {
        return documents.open(most);
    }
}
