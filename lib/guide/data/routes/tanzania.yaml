name: Tanzania
aka: [Tanzanie, Tansania]
country: TZ
summary: Safari days from Arusha in Ngorongoro and Tarangire, then Stone Town and the beaches of Zanzibar.
stops:
  - { id: arusha, fromDays: 1 }
  - { id: zanzibar, fromDays: 7 }
