version: 1
description: A managed-service provider with three customers, each with its own data.
account:
  userName: s.haddad@provider.example
  email: s.haddad@provider.example
  displayName: Samir Haddad
  role: Service provider
  companyName: Bastion Managed Security
  companyId: 2e84b7d0-61c5-4f3a-8b19-d07a4c5e9f32
  view: mspc
  customers:
    - { id: customer-alder, name: Alder Clinics }
    - { id: customer-brightwater, name: Brightwater Energy }
    - { id: customer-corvid, name: Corvid Studios }
people:
  - { userName: l.brandt@provider.example, displayName: Lena Brandt, role: Service provider }
