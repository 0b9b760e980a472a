<?xml version="1.0" encoding="utf-8"?>
<!-- A seat's secrets stay on its device. This is for Android 11 and earlier. -->
<full-backup-content>
    <exclude domain="file" path="table.json" />
    <exclude domain="file" path="farewells.json" />
    <exclude domain="file" path="spare/table.json" />
    <exclude domain="file" path="spare/farewells.json" />
    <exclude domain="file" path="damaged" />
    <exclude domain="file" path="draft.tmp" />
</full-backup-content>
