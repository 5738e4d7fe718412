# Settings for listings.csv. Delete any line that you do not need.
#
#   storefront-mcp check --catalog listings.csv --settings settings.yaml

# The currency of every price in your files. Nothing is converted.
currency: MXN

# Your brand, in the chat and on the pay page.
name: Estancias Limonero
accent: "#0b6e4f"

# Keeps your bookings apart from those of another catalog in the same database.
id: limonero

# Decides which day is "today".
timezone: America/Mexico_City

# Added to every stay, each on its own line. These rates are examples: check your own.
taxes:
  - name: IVA
    percent: 16
  - name: ISH
    percent: 5
    onCleaning: false # not charged on the cleaning fee
  # - {name: Tasa turística, amount: 25, per: guestNight, maxNights: 7, exemptChildren: true}

# The dates of seasons that a column only names. The last date is included.
seasons:
  Semana Santa: [2027-03-21 a 2027-03-28, 2028-04-09 a 2028-04-16]

# For the listings that leave these cells empty.
defaults:
  checkInTime: "15:00"
  checkOutTime: "11:00"
  noticeDays: 1
  cancellationPolicy: Gratis hasta 7 días antes de la llegada.

# Where "Reservar" leads. Without it, bookings are only simulated.
# {id}, {title}, {checkIn}, {checkOut}, {nights} and {guests} are filled in.
# bookingUrl: "https://example.com/book?unit={id}&in={checkIn}&out={checkOut}&guests={guests}"
# bookingUrl: "https://wa.me/5215500000000?text=Hola, quiero {title} del {checkIn} al {checkOut}"

# Only if your photo links redirect to another site.
# photoOrigins: ["https://cdn.example.com"]

# Only for headers that `check` lists as ignored, or reads as the wrong field.
# columns:
#   price: Renta temporada baja
#   photos: [Portada, Más fotos]
#   ignore: [Extras]
