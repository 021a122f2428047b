<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.oddscope.Oddscope</id>
  <name>Oddscope</name>
  <summary>Find what is novel in its context, and see why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      What is normal depends on context: a sound that is fine for one pump is a fault in the next. Open images, machine
      recordings or a table, say what is normal where, and train detectors in the background. Then see and hear why a
      sample was flagged, get verdicts on new data, and export figures and reports.
    </p>
  </description>
  <launchable type="desktop-id">org.oddscope.Oddscope.desktop</launchable>
  <provides>
    <binary>oddscope</binary>
  </provides>
  <languages>
    <lang>de</lang>
    <lang>ja</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
