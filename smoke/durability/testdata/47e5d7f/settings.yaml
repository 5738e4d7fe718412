id: mirlo
name: Casas del Mirlo
accent: "#0b6e4f"
currency: MXN
timezone: America/Mexico_City
taxes:
  - name: IVA
    percent: 16
  - name: ISH
    percent: 3.5
    onCleaning: false
bookingUrl: "https://example.com/book?unit={id}&name={title}&in={checkIn}&out={checkOut}&n={nights}&g={guests}"
photoOrigins: ["https://cdn.example.com"]
columns:
  price: Lo que cobro
  photos: [Portada, Otra toma]
  amenity: [Temazcal]
  ignore: [Apuntes]
