package app.cangua.game;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.json.JSONObject;

/** What the activity has to tell the game, as the JSON that android/src/events.rs reads. */
final class Events {
    private static final String END = "";

    private final BlockingQueue<String> queue = new LinkedBlockingQueue<>();

    /** Takes each field's name, and then its value. */
    void send(String kind, Object... fields) {
        Map<Object, Object> event = new HashMap<>();
        event.put("kind", kind);
        for (int at = 0; at < fields.length; at += 2) {
            event.put(fields[at], fields[at + 1]);
        }
        queue.add(new JSONObject(event).toString());
    }

    void end() {
        queue.add(END);
    }

    /** Waits for an event, and returns null at the end. */
    String next() throws InterruptedException {
        String event = queue.take();
        return event.isEmpty() ? null : event;
    }
}
