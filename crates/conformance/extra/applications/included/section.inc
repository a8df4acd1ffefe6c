<section xmlns="urn:sections" xml:base="figures/"><p>Text</p><p></p></section>
