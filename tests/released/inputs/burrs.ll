# L5 Notchable, assembled
55551133140220226630440060666606
# The six pieces of Love's Dozen
88 512 704 960 992 1008
