<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Game" parent="EdgeToEdge">
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
        <item name="android:windowLightNavigationBar">false</item>
    </style>
</resources>
