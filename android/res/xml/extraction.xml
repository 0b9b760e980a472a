<?xml version="1.0" encoding="utf-8"?>
<!-- A seat's secrets stay on its device. This is for Android 12 and later. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="table.json" />
        <exclude domain="file" path="farewells.json" />
        <exclude domain="file" path="spare/table.json" />
        <exclude domain="file" path="spare/farewells.json" />
        <exclude domain="file" path="damaged" />
        <exclude domain="file" path="draft.tmp" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="table.json" />
        <exclude domain="file" path="farewells.json" />
        <exclude domain="file" path="spare/table.json" />
        <exclude domain="file" path="spare/farewells.json" />
        <exclude domain="file" path="damaged" />
        <exclude domain="file" path="draft.tmp" />
    </device-transfer>
</data-extraction-rules>
