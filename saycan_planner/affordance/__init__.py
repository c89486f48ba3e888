"""The "can" of SayCan: how likely each skill is to succeed from here."""
