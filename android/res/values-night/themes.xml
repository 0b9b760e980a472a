<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="DayNight" parent="@android:style/Theme.DeviceDefault.NoActionBar" />
</resources>
