package app.cangua.game;

import android.app.Activity;
import android.app.AlertDialog;
import android.text.InputType;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.FrameLayout;
import java.util.concurrent.CompletableFuture;

/** Asks for one line of text in the system's own field. */
final class TextDialog {
    private static final int MARGIN_DP = 20;

    private final Activity activity;
    /** Touched on the main thread only. */
    private AlertDialog dialog;

    TextDialog(Activity activity) {
        this.activity = activity;
    }

    /** Waits for the person, and returns null if they cancel. */
    String ask(String title, String text, String accept, String cancel, boolean isAddress) {
        CompletableFuture<String> answer = new CompletableFuture<>();
        activity.runOnUiThread(() -> {
            if (activity.isFinishing() || activity.isDestroyed()) {
                answer.complete(null);
                return;
            }
            dismiss();
            EditText field = field(text, isAddress);
            dialog = new AlertDialog.Builder(activity)
                    .setTitle(title)
                    .setView(padded(field))
                    .setPositiveButton(accept, (source, button) -> answer.complete(field.getText().toString()))
                    .setNegativeButton(cancel, null)
                    .setOnDismissListener(source -> answer.complete(null))
                    .create();
            field.setOnEditorActionListener((source, action, key) -> {
                answer.complete(field.getText().toString());
                dismiss();
                return true;
            });
            dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_VISIBLE);
            dialog.show();
            field.requestFocus();
        });
        return answer.join();
    }

    void dismiss() {
        if (dialog != null) {
            dialog.dismiss();
            dialog = null;
        }
    }

    private EditText field(String text, boolean isAddress) {
        EditText field = new EditText(activity);
        int forName = InputType.TYPE_TEXT_VARIATION_PERSON_NAME | InputType.TYPE_TEXT_FLAG_CAP_WORDS;
        field.setInputType(InputType.TYPE_CLASS_TEXT | (isAddress ? InputType.TYPE_TEXT_VARIATION_URI : forName));
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setText(text);
        field.setSelectAllOnFocus(true);
        return field;
    }

    private FrameLayout padded(EditText field) {
        int margin = Math.round(MARGIN_DP * activity.getResources().getDisplayMetrics().density);
        FrameLayout frame = new FrameLayout(activity);
        frame.setPadding(margin, 0, margin, 0);
        frame.addView(field);
        return frame;
    }
}
