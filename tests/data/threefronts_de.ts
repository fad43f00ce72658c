<?xml version="1.0" encoding="utf-8"?>
<!-- lrelease makes threefronts_de.qm from this. -->
<TS version="2.1" language="de">
<context>
    <name>test</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
</context>
</TS>
