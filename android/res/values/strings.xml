<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Co Ca Ngua</string>
    <string name="channel_table">At a table</string>
    <string name="channel_turn">Your turn</string>
    <string name="not_saved">Not saved: Android closed the game meanwhile. Please try again.</string>
    <string name="not_opened">Not imported: Android closed the game meanwhile. Please try again.</string>
</resources>
