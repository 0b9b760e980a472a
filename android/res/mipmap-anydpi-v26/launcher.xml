<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android renders the three layers from assets/art. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@mipmap/launcher_background" />
    <foreground android:drawable="@mipmap/launcher_foreground" />
    <monochrome android:drawable="@mipmap/launcher_monochrome" />
</adaptive-icon>
