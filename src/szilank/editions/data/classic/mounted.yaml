# Mounted combat. Rule data: CC BY-NC-SA 4.0, see NOTICE.
situations:
  mounted:
    name: {hu: Lovas harc, en: Mounted}
