<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Cờ Cá Ngựa</string>
    <string name="channel_table">Đang ở bàn chơi</string>
    <string name="channel_turn">Tới lượt bạn</string>
    <string name="not_saved">Chưa lưu được vì Android đã đóng trò chơi. Bạn thử lại nhé.</string>
    <string name="not_opened">Chưa nhập được vì Android đã đóng trò chơi. Bạn thử lại nhé.</string>
</resources>
