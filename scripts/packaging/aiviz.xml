<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A lesson is told from other TOML by its contents. -->
  <mime-type type="application/toml">
    <comment>TOML document</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>
  <mime-type type="application/x-aiviz-lesson">
    <comment>aiviz lesson</comment>
    <sub-class-of type="application/toml"/>
    <icon name="aiviz"/>
    <glob pattern="*.toml" weight="49"/>
    <magic><match type="string" offset="0" value="format = ">
      <match type="string" offset="10:14" value="\ntab = "/>
    </match></magic>
  </mime-type>
  <mime-type type="text/x-fuzzy-fis">
    <comment>Fuzzy inference system</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fis"/>
  </mime-type>
  <mime-type type="text/x-fuzzy-fll">
    <comment>FuzzyLite Language system</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fll"/>
  </mime-type>
  <mime-type type="text/x-fuzzy-fcl">
    <comment>Fuzzy Control Language system</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fcl"/>
  </mime-type>
  <mime-type type="text/x-tsplib">
    <comment>Travelling salesman problem</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tsp"/>
    <glob pattern="*.atsp"/>
  </mime-type>
</mime-info>
