package app.cangua.game;

import android.annotation.SuppressLint;
import android.content.Context;
import android.view.MotionEvent;
import android.view.View;

/** Covers the window, draws nothing, and takes fingers and the mouse. TalkBack's tree hangs from it. */
@SuppressLint({"ClickableViewAccessibility", "ViewConstructor"})
final class GameView extends View {
    private final Events events;

    GameView(Context context, Events events) {
        super(context);
        this.events = events;
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        // Android 13 and later say so when a finger that lifts was a palm.
        boolean wasStray = (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                touch("down", event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                touch(wasStray ? "cancel" : "up", event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_MOVE:
                touchAll("move", event);
                break;
            case MotionEvent.ACTION_CANCEL:
                touchAll("cancel", event);
                break;
            default:
                break;
        }
        return true;
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (event.getActionMasked() != MotionEvent.ACTION_SCROLL) {
            return super.onGenericMotionEvent(event);
        }
        float notches = event.getAxisValue(MotionEvent.AXIS_VSCROLL);
        events.send("wheel", "notches", notches, "x", event.getX(), "y", event.getY());
        return true;
    }

    /** A finger that hovers is TalkBack's, and goes to the listener that AccessKit has set. */
    @Override
    protected boolean dispatchHoverEvent(MotionEvent event) {
        if (event.getToolType(0) != MotionEvent.TOOL_TYPE_MOUSE) {
            return super.dispatchHoverEvent(event);
        }
        events.send("hover", "x", event.getX(), "y", event.getY());
        return true;
    }

    private void touchAll(String phase, MotionEvent event) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            touch(phase, event, index);
        }
    }

    private void touch(String phase, MotionEvent event, int index) {
        int finger = event.getPointerId(index);
        events.send("touch", "phase", phase, "finger", finger, "x", event.getX(index), "y", event.getY(index));
    }
}
