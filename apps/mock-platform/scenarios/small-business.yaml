version: 1
description: The owner of a small company, in the smbp view.
account:
  userName: e.moreau@bakery.example
  email: e.moreau@bakery.example
  displayName: Elise Moreau
  role: Small-business owner
  companyName: Moreau Bakeries
  companyId: b5d93c41-0a7e-42f6-9c58-31e6f2a8d740
  view: smbp
people: []
