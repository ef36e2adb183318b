title: A híd
notes: Three heroes must hold a bridge at dusk, and keep the ferryman alive until help comes.
edition: 2026
distance: 10
crowd: 2
situations: [dim-light]
goal: {survive: 7, protect: Révész}
sides:
  Csapat:
    - {stock: Pajzsos, level: 5}
    - {stock: Lándzsás, level: 5}
    - {stock: Gyógyító, level: 5}
    - {stock: Paraszt, name: Révész, npc: true, line: back, orders: []}
  Orkok:
    - {stock: Ork, count: 4, level: 8}
    - {stock: Ork főnök, arrives: 4}
