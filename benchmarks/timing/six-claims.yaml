title: Four expectations and two misconceptions
questions:
  - ask: Why is it warmer in summer than in winter in most parts of the world?
    expectations:
      - The axis of the Earth is tilted against the plane of its orbit.
      - In summer our half of the Earth leans toward the Sun.
      - Sunlight that arrives at a steep angle is spread over less ground.
      - Longer days give the ground more time to warm up.
    misconceptions:
      - text: The Earth is closer to the Sun in summer.
      - text: The Sun gives out more heat in summer than in winter.
