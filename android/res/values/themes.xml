<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="DayNight" parent="@android:style/Theme.DeviceDefault.Light.NoActionBar" />

    <!-- The game paints dark lacquer behind the system bars, and keeps its controls clear of them. -->
    <style name="EdgeToEdge" parent="DayNight">
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:windowLightStatusBar">false</item>
    </style>

    <style name="Game" parent="EdgeToEdge" />
</resources>
