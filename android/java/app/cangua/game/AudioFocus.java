package app.cangua.game;

import android.content.Context;
import android.media.AudioAttributes;
import android.media.AudioFocusRequest;
import android.media.AudioManager;

/** Tells the game when its music must give way. It never stops another app's. */
final class AudioFocus {
    private final AudioManager audio;
    private final AudioFocusRequest request;
    private final Events events;

    AudioFocus(Context context, Events events) {
        this.events = events;
        audio = context.getSystemService(AudioManager.class);
        request = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
                .setOnAudioFocusChangeListener(change -> tell(change == AudioManager.AUDIOFOCUS_GAIN))
                .build();
    }

    /** Call it before the game is heard again, or its own sound would count as another's. */
    void take() {
        boolean isFree = !audio.isMusicActive() && audio.getMode() == AudioManager.MODE_NORMAL;
        tell(isFree && audio.requestAudioFocus(request) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED);
    }

    void release() {
        audio.abandonAudioFocusRequest(request);
    }

    private void tell(boolean isOurs) {
        events.send("other_audio", "playing", !isOurs);
    }
}
