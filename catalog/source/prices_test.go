package source

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

// termsOf loads a listing with a price of 100 and some more columns, given as header=cell. It returns
// what export writes of it after its price, without quotes, and the kinds of its problems.
func termsOf(t *testing.T, settings string, columns ...string) (terms, problems string) {
	t.Helper()
	headers, cells := []string{"id", "title"}, []string{"1", "Flat"}
	if !strings.HasPrefix(columns[0], "!") { // which stands for a sheet with no plain price
		columns = append([]string{"price=100"}, columns...)
	}
	for _, column := range columns {
		header, cell, _ := strings.Cut(strings.TrimPrefix(column, "!"), "=")
		headers, cells = append(headers, header), append(cells, cell)
	}
	var text strings.Builder
	must(t, csv.NewWriter(&text).WriteAll([][]string{headers, cells}))
	c, report := mustLoad(t, Options{Catalog: write(t, "a.csv", text.String()), Settings: write(t, "s.yaml", "currency: EUR\n"+settings)})
	roundTrip(t, c)
	_, terms, _ = strings.Cut(exported(t, c), `"title":"Flat",`)
	terms, _, _ = strings.Cut(terms, "}\n]")
	terms = strings.NewReplacer(`"`, "", `,"taxed":true`, "", `,"onCleaning":true`, "").Replace(terms)
	var found []string
	for _, p := range report.Problems {
		found = append(found, p.Kind)
	}
	return strings.TrimPrefix(strings.TrimPrefix(terms, "price:100"), ","), strings.Join(found, " ")
}

// termCases checks lines of "columns => terms => problems". Columns are parted by " & ", and
// alternatives that must give the same result by " | ".
func termCases(t *testing.T, settings, cases string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(cases)) {
		parts := strings.Split(strings.TrimSpace(line)+" => => ", " =>")
		want := [2]string{strings.TrimSpace(parts[1]), strings.TrimSpace(parts[2])}
		for columns := range strings.SplitSeq(parts[0], " | ") {
			t.Run(columns, func(t *testing.T) {
				terms, problems := termsOf(t, settings, strings.Split(columns, " & ")...)
				if got := [2]string{terms, problems}; got != want {
					t.Errorf("\n got %q\nwant %q", got, want)
				}
			})
		}
	}
}

func TestNightlyPrices(t *testing.T) {
	termCases(t, "", `
Weekend rate=150 | Tarifa fin de semana=150 € | Precio finde=150 | Fri/Sat=150 | Weekend=€150/night | Precio viernes y sábado=150 | weekend_price=150 | Price (Fri-Sat)=150 | Noche fin de semana (EUR)=150 | Weekend nightly rate=150 => weekendPrice:150
Weekend surcharge=50 | Recargo fin de semana=50% | Weekend rate=+50% | Weekend premium (%)=50 | Suplemento finde=50 € => weekendPrice:150
Weekend rate= | Weekend rate=- | Weekend rate=0 | Weekend rate=no =>
Weekend rate=ask | Weekend rate=150-180 | Weekend rate=20% => estimate:true => not-an-amount
Weekend rate=150 USD => estimate:true => other-currency
!Weeknight rate=100 | !Tarifa entre semana=100 | !Precio dom-jue=100 | !Midweek=100 | !Temporada baja=100 | !Low season=100 | !€/noche=100 | !Precio resto del año=100 | !Guest price=100 =>
Weekly price=630 | Precio semana=630 | 7 nights=630 | Weekly rate=€630 pw | Rate pw=630 => weeklyDiscount:10
Weekly price=800 | Monthly price=3000 =>
monthly_price=2400 | Dto. larga estancia (+28 noches)=20% | Precio por mes=2.400 => monthlyDiscount:20
Weekend rate=150 & Weekly price=720 => weekendPrice:150,weeklyDiscount:10
Weekly price=630 & Weekly discount=10% => weeklyDiscount:10
Weekly price=680 & Weekly discount=10% => weeklyDiscount:10,estimate:true => uneven-weeks
weeklyPriceFactor=0.9 | Descuento por 7 noches=10 | Weekly discount %=10 | Dto. semana=10% | Weekly discount=10% off | Descuento semanal=-10% => weeklyDiscount:10
!Weekly rate=700 | !Price=700 per week | !Precio=700 €/semana => minNights:7
!Weekly rate=650 => price:92.86,weekendPrice:92.85,minNights:7
!Weekly rate=700 & Min stay=3 => estimate:true,minNights:3 => short-stay
!Price per person per night=100 | !Price=100 pp => guestsIncluded:1,extraGuestFee:100
!Price=100 pp & High season (Jul-Aug)=120 => guestsIncluded:1,extraGuestFee:100,rates:[{from:07-01,to:09-01,price:120}],estimate:true => odd-basis
`)
}

func TestFees(t *testing.T) {
	termCases(t, "", `
Extra guest=€10 pp | Persona extra=10 | extra_people=$10.00 | Suplemento por persona adicional=10 € por noche | Additional guest fee (per night)=10 | Extra person=10 pppn | Costo huésped extra=10 => extraGuestFee:10
Extra guest=€10 after 4 guests | Extra guest fee (over 4)=10 | Extra guest=10 & Guests included=4 | Persona extra=10 & Personas incluidas en el precio=4 => guestsIncluded:4,extraGuestFee:10
Extra guest=30 per stay | Extra guest per week=30 => estimate:true => odd-basis
Pet fee=40 | Cuota mascota=40 | Suplemento mascotas=40 € por estancia | Dog charge=€40 => petFee:40
Pet fee=40 per pet | Pet fee per dog=40 | Pet fee=€40 each => fees:[{name:Pet fee,amount:40,per:pet}]
Pet fee=5/night | Pet fee per night=5 | Pet fee (per pet per night)=5 => fees:[{name:Pet fee,amount:5,per:petNight}]
Pet fee=25 per dog per week => estimate:true => odd-basis
Resort fee per night=25 | Resort fee=€25/night | resort_fee_per_night=25 | Resort fee (nightly)=25 | Fees=Resort fee: 25 per night | Fees=Resort fee €25 a night => fees:[{name:Resort fee,amount:25,per:night}]
Costo por mascota=40 => fees:[{name:Costo por mascota,amount:40,per:pet}]
Cuota de mantenimiento por noche=5 => fees:[{name:Cuota de mantenimiento,amount:5,per:night}]
Booking fee=30 => fees:[{name:Booking fee,amount:30,per:stay}]
Admin fee=30 => fees:[{name:Admin fee,amount:30,per:stay}]
Guest service fee=30 => fees:[{name:Guest service fee,amount:30,per:stay}]
Damage waiver=59 => fees:[{name:Damage waiver,amount:59,per:stay}]
Electricity fee per night=5 => fees:[{name:Electricity fee,amount:5,per:night}]
Ropa de cama (por persona)=8 => fees:[{name:Ropa de cama,amount:8,per:guest}]
Cargos=Sábanas: 8 € por persona; Gestión 20 € | Cargos=Sábanas 8 € por persona, Gestión 20 € => fees:[{name:Sábanas,amount:8,per:guest},{name:Gestión,amount:20,per:stay}]
Limpieza=10 pp => fees:[{name:Limpieza,amount:10,per:guest}]
Guest cleaning fee=50 | Final clean (€)=50 | Limpieza de salida=50 => cleaningFee:50
Service fee=10% | Resort fee=varies => estimate:true => not-an-amount
Fees=Late checkout: 30 => estimate:true => not-a-fee
Resort fee=0 | Resort fee=included | Resort fee=no | Supl. mascota=no admite =>
Security deposit=300 | Depósito en garantía=300 € | Fianza=300 | Damage deposit (refundable)=300 | Bond=300 => deposit:300
Deposit=30% | Deposit %=30 =>  => not-an-amount
`)
	termCases(t, "", `Pets=Yes, €40 per stay => amenities:[Pets (€40 per stay)],price:100,petFee:40`)
}

func TestTaxColumns(t *testing.T) {
	termCases(t, "", `
Tourist tax (pppn)=2.5 | Tourist tax=€2.50 per person per night | Tourist tax per guest/night=2,5 => taxes:[{name:Tourist tax,amount:2.5,per:guestNight}]
Tasa turística (por adulto y noche, máx. 7 noches)=2 => taxes:[{name:Tasa turística,amount:2,per:guestNight,maxNights:7,exemptChildren:true}]
Tourist tax=2.5 => taxes:[{name:Tourist tax,amount:2.5,per:guestNight}],estimate:true => tax-basis
City tax per night=3 => taxes:[{name:City tax,amount:3,per:night}]
Lodging tax=12% | Lodging tax=12 | Lodging tax %=12 | Lodging tax rate=12 | Taxes=Lodging tax 12% => taxes:[{name:Lodging tax,percent:12}]
Tax=12 => estimate:true => tax-basis
IVA=10 | IVA 10%=€10.00 => taxes:[{name:IVA,percent:10}]
Taxes=State 6%, County 5% => taxes:[{name:State,percent:6},{name:County,percent:5}]
Tax rate=0.12 => taxes:[{name:Tax,percent:0.12}],estimate:true => tiny-percentage
Precio con IVA=110 => estimate:true => unread-terms
!Precio con IVA=100 =>
`)
	termCases(t, "taxes: [{name: IVA, percent: 16}, {name: ISH, percent: 3, onCleaning: false}]", `
!Precio con IVA=100 | !Tarifa (IVA incluido)=100 | !Price inc. VAT=100 | !Precio=100 IVA incluido | IVA incluido=Sí | IVA=incluido => taxes:[{name:IVA,percent:16,included:true}]
!Precio con impuestos=100 | !Precio final=100 | !Precio con IVA e ISH=100 => taxes:[{name:IVA,percent:16,included:true},{name:ISH,percent:3,onCleaning:false,included:true}]
!Precio + IVA=100 | !Precio=100 + IVA | !Precio=100 más IVA | !Precio (IVA no incluido)=100 | IVA incluido=No | Precio con IVA=116 | IVA=Sí =>
ISH=5 => taxes:[{name:ISH,percent:5,onCleaning:false}]
IVA=Exento | VAT=0 => taxes:[{name:IVA,percent:0}]
Limpieza con IVA=58 => cleaningFee:58,estimate:true => mixed-taxation
`)
}

func TestStayRules(t *testing.T) {
	termCases(t, "", `
Min stay=1 month | Estancia mínima=un mes | Minimum (months)=1 | Min stay=30 nights | Mín.=30 => minNights:30
Min stay=1 week | Estadía mínima=una semana | Min stay=7 nts | Mínimo de días=7 | Minimum stay (weeks)=1 | Min LOS=7 => minNights:7
Min stay=none | Min stay=Sin mínimo | Max stay=no limit | Changeover day=Any | Días de llegada=Todos los días | Changeover=Flexible | Advance notice=Same day =>
Min stay=2 (7 in summer) | Min stay=2-3 | Min stay=1.5 => estimate:true => not-a-duration
Min nights weekend=2 | Mín. noches fin de semana=2 | Weekend minimum=2 nights => weekendMinNights:2
Max stay=3 months => maxNights:90
Changeover day=Saturday | Changeover=Sat-Sat | Día de entrada=Solo sábados | Check-in day=Sat | Llegada=Sábado | Turnover day=Saturday to Saturday => arrivalDays:[sat]
Días de llegada=Viernes o sábado | Arrival days=Fri/Sat | Arrival days=Fri-Sat | Changeover days=Friday and Saturday => arrivalDays:[fri,sat]
Arrival days=Any day but Sunday | Días de llegada=Lunes a sábado | Días de llegada=excepto domingos => arrivalDays:[mon,tue,wed,thu,fri,sat]
Changeover day=Sat in summer => estimate:true => not-weekdays
Advance notice=24h | Anticipación mínima=1 día | Antelación (horas)=24 | Notice=12 hours | Lead time (days)=1 | Aviso previo=24 hs => noticeDays:1
Días de preparación=1 | Prep time=1 night before and after | Buffer nights=1 | Noches entre reservas=1 | Turnaround days=1 => bufferNights:1
Booking window=12 months | Antelación máxima=1 año | Booking window (months)=12 | Max advance booking=365 days => bookingWindowDays:365
Check-in=3 pm | Hora de entrada=15 hs | Check-in time=3:00 PM | Entrada=15:00:00 | checkInTime=15 | Check-in=3 p.m. | Check in=0.625 | Ingreso=15.00 => checkInTime:15:00
Check-in / Check-out=4 PM / 10 AM => checkInTime:16:00,checkOutTime:10:00
Check-out=11am | Salida=11 h => checkOutTime:11:00
Check-in=A partir de las 15:00 => checkInTime:A partir de las 15:00
Check-in=Saturday 4pm => arrivalDays:[sat],checkInTime:Saturday 4pm
Check-in=Lockbox 4471 | Check-in=2027-03-10 =>  => not-a-time
cancellation_policy=super_strict_30 => cancellationPolicy:super strict 30
Licencia turística=VT-123 | Nº registro=VT-123 | STR Permit #=VT-123 => license:VT-123
Licencia=Sí | House rules (internal)=x =>
`)
}

func TestSeasons(t *testing.T) {
	const winter, summer = "rates:[{from:12-15,to:04-16,price:290}]", "rates:[{from:07-01,to:09-01,price:200}]"
	termCases(t, "", fmt.Sprintf(`
rates=15 dic - 15 abr: 290 | Temporadas=del 15 de diciembre al 15 de abril = 290 € | Seasons=Dec 15 – Apr 15 290 | rates=15/12 a 15/04: 290 | rates=Alta (15-dic a 15-abr): 290 | rates=290 (December 15th to April 15th) | rates=12/15-4/15: 290 => %[1]s
Temporada alta (15 dic - 15 abr)=290 | 15 dic-15 abr=290 | High season Dec 15 to Apr 15 (€/night)=290 | Precio alta 15/12-15/04=290 | Temporada alta=290 & Fechas temporada alta=15 dic - 15 abr | Peak rate=290 & Peak start=15 Dec & Peak end=15 Apr => %[1]s
Jul-Aug=200 | Precio julio-agosto=200 | Summer (1 Jul - 31 Aug)=+100%% | Suplemento verano (jul-ago)=100 | rates=julio a agosto: 200 => %[2]s
Julio y agosto=200 | rates=jul y ago: 200 | Jul=200 & Aug=200 | price_jul=200 & price_aug=200 => rates:[{from:07-01,to:08-01,price:200},{from:08-01,to:09-01,price:200}]
Fallas (15-19 marzo)=300 | Race week (15-19 March)=300 | Fallas 15/3-19/3=300 | Fallas 15.03-19.03=300 | rates=Mar 15-19: 300 | rates=del 15 al 19 de marzo: 300 => rates:[{from:03-15,to:03-20,price:300}]
rates=1 dic - 28 feb: 90 => rates:[{from:12-01,to:03-01,price:90}]
rates=20 dic - 6 ene 2028: 300 | rates=20/12/2027 - 06/01/2028: 300 | rates=Dec 20, 2027 through Jan 6, 2028: 300 | rates=Mon 20 Dec 2027 to Thu 6 Jan 2028: 300 | Navidad 20/12/27-6/1/28=300 => rates:[{from:2027-12-20,to:2028-01-07,price:300}]
rates=2027-12-20 a 2027-12-31: 300; 2028-01-01 a 2028-01-06: 250 => rates:[{from:2027-12-20,to:2028-01-01,price:300},{from:2028-01-01,to:2028-01-07,price:250}]
rates=2027-12-20 a 2027-12-31: 300, 2027-12-31 a 2028-01-06: 250 => rates:[{from:2027-12-20,to:2027-12-31,price:300},{from:2027-12-31,to:2028-01-07,price:250}]
Media (1 jun - 1 jul)=150 & Alta (1 jul - 31 ago)= => rates:[{from:06-01,to:07-01,price:150}]
rates=[{"from":"12-15","to":"04-15","price":290}] => rates:[{from:12-15,to:04-15,price:290}]
High season (Jul-Aug)=200 & High season weekend=250 & Min nights high season=1 week & Changeover high season=Sat | rates=Jul-Aug: 200, 250 weekend, min 7 nights, Saturdays => rates:[{from:07-01,to:09-01,price:200,weekendPrice:250,minNights:7,arrivalDays:[sat]}]
Temporada alta=200 & Mín. noches temporada alta (jul-ago)=5 => rates:[{from:07-01,to:09-01,price:200,minNights:5}]
Min stay Jul-Aug=7 => rates:[{from:07-01,to:09-01,minNights:7}]
High season weekly (Jul-Aug)=1400 | rates=Jul-Aug: 1400 per week => rates:[{from:07-01,to:09-01,price:200,minNights:7}]
!Low season (per week)=700 & High season (Jul-Aug)=1400 => %[2]s,minNights:7
Weekly=600 & Summer nightly (Jul-Aug)=200 & Summer weekly=1200 => weeklyDiscount:14.286,%[2]s
1ra quincena enero (por noche)=150 & 2da quincena de enero por noche=140 => rates:[{from:01-01,to:01-16,price:150},{from:01-16,to:02-01,price:140}]
1ra quincena enero=2000 => estimate:true => odd-basis
Precio alta (jul-ago)=200 & Costo alta (jul-ago)=120 | Alta jul-ago (USD)=220 & Alta jul-ago (EUR)=200 => %[2]s
Semana Santa=300 | High season=300 | Precio navidad=300 | rates=Easter: 300 | Min nights Christmas=5 | Temporada baja=80 => estimate:true => undated-season
Alta (1/7 - 1/9)=200 => estimate:true => ambiguous-date
rates=desde 15 dic: 290 | rates=jul-ago: 200 / 250 | rates=Alta => estimate:true => not-a-season
rates=31 feb - 3 mar: 290 => estimate:true => not-a-date
Alta (jul-ago)=Consultar => estimate:true => not-an-amount
rates=1-10 jul: 200; 5-14 jul: 210 => rates:[{from:07-01,to:07-11,price:200},{from:07-05,to:07-15,price:210}],estimate:true => conflicting-rates
!Baja (sep-jun)=100 & Alta (jul-ago)=200 => rates:[{from:09-01,to:07-01,price:100},{from:07-01,to:09-01,price:200}]
!Baja (oct-may)=100 & Alta (jul-ago)=200 => rates:[{from:10-01,to:06-01,price:100},{from:07-01,to:09-01,price:200}],estimate:true => season-gap
!Jul 2027=100 => rates:[{from:2027-07-01,to:2027-08-01,price:100}],unknown:[{to:2027-07-01},{from:2027-08-01}]
`, winter, summer))
	termCases(t, "seasons:\n  Semana Santa: [2027-03-21 a 2027-03-28, 9-16 abr 2028]\n  alta: {from: 07-01, to: 09-01}\n  Coachella: Apr 9-18\n", `
Semana Santa=300 | Easter rate=300 | rates=Semana Santa: 300 => rates:[{from:2027-03-21,to:2027-03-29,price:300},{from:2028-04-09,to:2028-04-17,price:300}]
Semana Santa 2028=300 => rates:[{from:2028-04-09,to:2028-04-17,price:300}]
Temporada alta=200 | High=200 | T. Alta €=200 => `+summer+`
Coachella=500 & Coachella min nights=4 => rates:[{from:04-09,to:04-19,price:500,minNights:4}]
`)
}

func TestOnlyWhatMayChangeAQuoteMakesAnEstimate(t *testing.T) {
	termCases(t, "", `
Precio Airbnb=120 | Early check-in fee=30 | Extra child=10 | Pool heating (per day)=50 | Suplemento cama supletoria=15 | Short break price=300 | Last minute discount=10% | Departure day=Sat | Min guests=2 | Linen=15 | Sábado=150 | No check-in on=Sunday | Linen=€15 | Precio 4 personas=140 | Tarifa 2028=120 | Coachella=€500 => estimate:true => unread-terms
Comisión=20% | Costo=60 | Cost per night=60 | Owner rate=70 | Management fee=20% | Cleaner pay=€40 | Purchase price=€250,000 | HOA=€300 | Predial=€900 | Luz=€80 | Tax ID=B123 | Occupancy rate=80% | Ingresos 2026=€20,000 | Tarifa neta=80 | Costo mantenimiento=50 | Mortgage=€900 =>
Parking fee (optional)=10 | Early check-in fee= | Early check-in fee=no | Early check-in fee=0 | Notes=Ask €20 for firewood | Min age=25 | Minutes to beach=5 | Max pets=2 | Distancia al mar=300 | Recepción 24/7=Sí | Fecha de alta=2020-01-01 | Precio USD=110 | Unidades=6 | Year built=1990 | Rate type=Standard | Extra beds=1 | Cleaning time=3 | Día de limpieza=Lunes | Airbnb fee=15% | Ocupación jul=85% =>
`)
	termCases(t, "columns: {ignore: [Semana Santa, Precio Airbnb], fees: [Linen]}", `
Semana Santa=300 & Precio Airbnb=120 & Linen=€15 pp => fees:[{name:Linen,amount:15,per:guest}]
`)
}

func TestHeadersInOtherWords(t *testing.T) {
	termCases(t, "", `
W/E rate=150 | Tarifa V-S=150 | Preço fim de semana=150 | WEEKENDNIGHTLYRATE=150 => weekendPrice:150
Cleaning and linen=30 | End of stay cleaning=30 | Limpieza (una sola vez)=30 | Taxa de limpeza=30 | guestcleaningfee=30 => cleaningFee:30
Guests in price=2 & Extra adult=10 | Ocupación incluida=2 & Persona extra=10 | Huésped adicional (a partir del 3º)=10 | Persona extra=10 € a partir de la tercera persona | Extra guest=€10 from the 3rd guest => guestsIncluded:2,extraGuestFee:10
Alta 15dic-15abr=200 | Temporada alta=200 (15 dic - 15 abr) | High season=Dec 15 - Apr 15: 200 => rates:[{from:12-15,to:04-16,price:200}]
Fianza=200 € en efectivo | Damage deposit=€200 hold => deposit:200
Deposit=€50 per person | Deposit=€200 or €300 | Fianza=1 mes =>  => not-an-amount
Pet Fee (ea)=40 => fees:[{name:Pet Fee,amount:40,per:pet}]
Sleeps=6 (4+2) & Baths=2 full, 1 half => guests:6,bathrooms:2.5,price:100
Short stay fee=30 | Solo semanas completas=Sí | Sat-Sat=Yes | Electricidad=0,30 €/kWh | Luz=5 €/día | Luz=15 por día | Leña=8/noche | Bikes=12 pp | Gate pass=40 per stay => estimate:true => unread-terms
Heating=€5/day, mandatory => amenities:[Heating (€5/day, mandatory)],price:100,estimate:true => unread-terms
Permit fee=250 | Cuota anual=250 | Setup fee=99 | Luz=80 €/mes | !$/night=100 | !Precio actual=100 =>
Min stay=3N | Renta mínima=3 noches | minimumnightsstay=3 => minNights:3
Service fee %=10 | Guest service fee (%)=10 => estimate:true => not-an-amount
Fallas=200 | Día de muertos=200 => estimate:true => undated-season
Spring training=200 | Fri-Sun=150 | 4 personas=140 | 3rd guest=10 | Housekeeping=30 | % semanal=10 | Price notes=150 in August => estimate:true => unread-terms
Notas extra=piso 2 | Rate plan=BAR1 | Temporada=Todo el año | Summer kitchen=1 | Housekeeping=Maria | Overnight guests=2 | !Price (all year)=100 | !Cost=50 & Retail=100 | !Net rate=50 & Gross rate=100 =>
`)
	termCases(t, "taxes: [{name: IVA, percent: 10}]", `
!Precio s/IVA=100 | Tax rate=10% =>
Tax rate=4% => taxes:[{name:Tax,percent:4}]
Prices include tax=Yes | !All-in price=100 => taxes:[{name:IVA,percent:10,included:true}]
`)
}

func TestPetPolicy(t *testing.T) {
	termCases(t, "", `
Pet fee=No pets => lacks:[Pets],price:100
House rules=No smoking, no pets. => lacks:[Pets],price:100,houseRules:No smoking, no pets.
Normas=No se admiten mascotas => lacks:[Mascotas],price:100,houseRules:No se admiten mascotas
House rules=No pets, except small dogs => houseRules:No pets, except small dogs
House rules=No pets on the beds => houseRules:No pets on the beds
House rules=No pets & Pets=Yes => amenities:[Pets],price:100,houseRules:No pets
Pets=25 => amenities:[Pets (25)],price:100,petFee:25
Pets=2 => amenities:[Pets (2)],price:100
Dogs=Yes, 10 per night => amenities:[Dogs (10 per night)],price:100,fees:[{name:Dogs,amount:10,per:petNight}]
Mascotas=Sí, 300 por estancia => amenities:[Mascotas],price:100,petFee:300
Pets=Yes, 2 per stay => amenities:[Pets (2 per stay)],price:100
`)
	for sheet, want := range map[string]bool{"40,": true, "40,Yes": false, ",": false} {
		_, report := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Pet fee,Pets\n1,A,100,"+sheet+"\n"))
		same(t, want, hasEffect(report, "pet-fee-only"))
	}
}

func TestPetsOfUnstatedCostAreAnEstimate(t *testing.T) {
	for column, want := range map[string]bool{
		"Mascotas=Sí con costo": true, "Amenities=Pets allowed ($25 fee)": true, "House rules=Quiet. Dogs pay a surcharge.": true,
		"Mascotas=Sí sin costo": false, "Pets=Yes ($25)": false, "Pool=Extra fee": false, "House rules=Dogs welcome. Late fee.": false,
	} {
		header, cell, _ := strings.Cut(column, "=")
		c, report := mustLoad(t, inPesos(t, "a.csv", "id,title,price,"+header+"\n1,A,100,"+cell+"\n"))
		roundTrip(t, c)
		isEstimate := func(pets int) bool {
			return c.Meta.Quote(&c.Listings[0], catalog.Trip{Nights: 1, Party: catalog.Party{Pets: pets}}).Estimate
		}
		same(t, []any{column, false, want, want}, []any{column, isEstimate(0), isEstimate(1), hasEffect(report, "pet-fee-unknown")})
	}
}

func TestDefaults(t *testing.T) {
	const settings = `defaults:
  cleaningFee: 30
  minNights: 1 week
  checkInTime: 3 pm
  lacks: [Mascotas]
  fees: [{name: Booking fee, amount: 10}]
  rates: [{from: 07-01, to: 09-01, minNights: 14}]
`
	const all = "lacks:[Mascotas],price:100,%sfees:[{name:Booking fee,amount:%d,per:stay}],rates:[{from:07-01,to:09-01,minNights:14}],minNights:%d,checkInTime:15:00"
	termCases(t, settings, "Cleaning= & Min stay= => "+fmt.Sprintf(all, "cleaningFee:30,", 10, 7)+
		"\nCleaning=0 & Min stay=2 & Booking fee=12 => "+fmt.Sprintf(all, "", 12, 2))

	o := inPesos(t, "a.json", `{"listings": [{"id": 1, "title": "A", "price": 1}, {"id": 2, "title": "B", "price": 1, "active": true}],
		"meta": {"currency": "MXN", "defaults": {"petFee": 5, "active": false}}}`)
	c, _ := mustLoad(t, o)
	same(t, []any{"2", int64(500), "1"}, []any{c.Listings[0].ID, int64(c.Listings[0].PetFee), c.Inactive[0].ID})
}

func TestTextInJSONEndsBeforeItsLastDate(t *testing.T) {
	c, _ := mustLoad(t, inPesos(t, "a.json", `[{"id": 1, "title": "A", "price": 1, "rates": "2027-03-10 a 2027-03-14: 9"}]`))
	same(t, march(10, 14), c.Listings[0].Rates.Stated()[0].Range)
}

func TestBadPriceSettings(t *testing.T) {
	for settings, want := range map[string]string{
		"taxes: [{name: T, amount: 2}]":                         "needs a per",
		"taxes: [{name: T, amount: 2, per: fortnight}]":         "needs a per",
		"taxes: [{name: T, amount: 2, percent: 1}]":             "either a percent or an amount",
		"taxes: [{name: T, percent: 2, maxNights: -1}]":         "maxNights is not",
		"taxes: [{name: T, percent: 2, included: maybe}]":       "true or false",
		"currency: MXN\ntaxes: [{name: T, amount: 2 EUR pppn}]": "currency",
		"defaults: {cleaningFees: lots}":                        "cleaningFee is not one clear amount",
		"defaults: {bufferNights: 31}":                          "limit of 30",
		"defaults: {id: 1}":                                     "all listings can share",
		"defaults: 3":                                           "fields with their values",
		"seasons: {alta: soon}":                                 "alta cannot be read as a season",
		"seasons: {alta: {from: 07-01, to: 09-01, price: 3}}":   "prices go in the columns",
		"weekendNights: [fri, holidays]":                        "nights of the week",
		"childUnder: 99":                                        "from 3 to 21",
		"exchangeRates: {USD: 0}":                               "USD: 18.5",
		"exchangeRates: {dollars: 18}":                          "USD: 18.5",
	} {
		if _, err := CheckSettings([]byte(settings)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", settings, err, want)
		}
	}
}

func TestRowsPastALimitAreSkipped(t *testing.T) {
	list := func(n int, item string) string {
		var items []string
		for i := range n {
			items = append(items, fmt.Sprintf(item, i+1))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	for _, tc := range []struct {
		field, item string
		most        int
	}{
		{"fees", `{"name":"F%d","amount":1}`, 12},
		{"taxes", `{"name":"T%d","percent":1}`, 8},
		{"rates", `{"from":"12-15","to":"01-15","price":1,"name":"S%d"}`, 1000},
	} {
		listing := func(n int) string {
			return fmt.Sprintf(`{"id":%d,"title":"A","price":1,%q:%s}`, n, tc.field, list(n, tc.item))
		}
		_, report := mustLoad(t, inPesos(t, "a.json", "["+listing(tc.most)+","+listing(tc.most+1)+"]"))
		same(t, "!"+tc.field+" too-many-"+tc.field+" [2]", kinds(report))
	}
}

// TestAnyTermsSurviveExport reads random headers and cells, made of the words of the trade.
func TestAnyTermsSurviveExport(t *testing.T) {
	headers := strings.Split("Weekend rate|Weekly|Precio por mes|rates|Alta (jul-ago)|Alta semanal|Mín. alta|Fechas alta|Baja|Min stay|Max stay|Changeover|Notice|"+
		"Limpieza|Extra guest|Guests included|Pet fee|Mascotas|Fees|Resort fee|Taxes|IVA|Tourist tax|IVA incluido|Deposit|Check-in|Weekly discount|Extra", "|")
	pieces := strings.Split("|1|7|0|28|2.5|1,200|999999999|+|-|%|€|:|;|,|(|)|/|[|{|\u0301| a |15 dic|31 ago|feb|2027-02-30|2027-03-01|9999-12-31|1/6|pp|per night|week|"+
		"month|min|max|sat|con IVA|after|no|sí|Linen|Semana Santa|quincena|pm", "|")
	random := rand.New(rand.NewPCG(13, 4))
	var text strings.Builder
	sheet := csv.NewWriter(&text)
	must(t, sheet.Write(append([]string{"id", "title", "price"}, headers...)))
	for id := range 3000 {
		row := append([]string{fmt.Sprint(id), "A", []string{"100", "650 pw", "30 pp"}[id%3]}, make([]string, len(headers))...)
		for range 3 {
			at := 3 + random.IntN(len(headers))
			for range 1 + random.IntN(5) {
				row[at] += pieces[random.IntN(len(pieces))] + " "[:random.IntN(2)]
			}
		}
		must(t, sheet.Write(row))
	}
	sheet.Flush()
	c, report := mustLoad(t, Options{Catalog: write(t, "a.csv", text.String()), Settings: write(t, "s.yaml", "currency: EUR\ntaxes: {IVA: 10}\n")})
	same(t, true, report.Loaded > 2900)
	roundTrip(t, c)
}

func TestAmountsBeforeATaxThatIsNotStated(t *testing.T) {
	termCases(t, "", `
!Precio + IVA=100 | !Price excl. VAT=100 | !Precio s/IVA=100 | !Precio=100 más IVA | !Rate (before tax)=100 | IVA incluido=No => estimate:true => missing-tax
!Precio + IVA=100 & IVA=0 => taxes:[{name:IVA,percent:0}]
`)
	termCases(t, "taxes: [{name: Ecotasa, amount: 2, per: guestNight}]", `!Precio + IVA=100 => estimate:true => missing-tax`)
	c, _ := mustLoad(t, inPesos(t, "a.csv", "Precios más IVA\nid,title,price\n1,A,9\n"))
	same(t, true, c.Listings[0].Estimate)
}

func TestChargesUnderUnlikelyHeaders(t *testing.T) {
	termCases(t, "", `
Comisión de reserva=30 | Comisión por reserva=5% | Management fee (guest pays)=10% | Agency fee (guest)=25 | Comisión al huésped=30 => estimate:true => unread-terms
TA=10.25 | GET=4.712% | TA/GET=18 | TAT %=10.25 | SXSW=450 | F1=1000 | ACL=100 => estimate:true => unread-terms
Tasa=2 | Tasas=2 => estimate:true => tax-basis
TOT=14 => taxes:[{name:TOT,percent:14}]
Comisión Booking=15% | Comisión de reserva=0 | Transfer (optional, guest pays)=30 | TA rating=4.5 | Tasa de ocupación=80 | Tasa de cambio=18 =>
SXSW=99 | SXSW=1001 | Sq ft=850 | m2=120 | m²=120 | CP=280 | Storage no.=214 | Tel=555 | Locker #=300 | Costo obra=500 | Otro=0450 =>
!Price=900 & Obra=1987 | !Price=900 & Built=2000 => price:900
`)
}

func TestHeadersThatDenyAnAmenity(t *testing.T) {
	termCases(t, "", `
Max pets=0 | Pet limit=0 | No. of pets=0 | Max number of pets=None | No pets=Yes | no_pets=TRUE | Pets not allowed=x | Pet-free?=Y | No pets=Yes & Pets allowed=Yes => lacks:[Pets],price:100
Máx. mascotas=0 | Sin mascotas=Sí | No se admiten mascotas=Sí => lacks:[Mascotas],price:100
Sin ascensor=Sí => lacks:[Ascensor],price:100
Non-smoking=Yes => lacks:[Smoking],price:100
No pets=No | No pets= | Max pets=10 | No. of pets=1 | Max pet weight=0 =>
`)
}

func TestRemarksThatChangeTheTotal(t *testing.T) {
	termCases(t, "", `
Notas=Vista al mar. Se cobra limpieza de 50 € | Observaciones=Tasa turística 2€/persona/noche no incluida | Otros=limpieza $50 | Factura=+ IVA 10% | Condiciones=mínimo 5 noches | Notes=5 night minimum => estimate:true => unread-terms
Notas=Limpieza los martes a las 10 | Notes=Cleaner pay €40 | Notas=IVA 10% incluido | Notas=Limpieza extra 30 € | Notes=Minimum age 25 | Notas internas=limpieza 50 € =>
Notas=Playa a 5 min, zona tranquila de noche | Notes=Cleaning fee €0 | Notes=Tourist tax 0% | Notes=Weekly cleaning on request 25€ | Notas=Comisión 20% + IVA | Notas=Pagar limpieza 40€ a Rosa | Notes=VAT 123456789 | Meals=2 per day =>
Fees=Cleaning: 40 & Notes=Cleaning 40€ => fees:[{name:Cleaning,amount:40,per:stay}]
Cleaning=50 & Notas=Se cobra limpieza de 50 € => cleaningFee:50
Min nights=5 & Notes=5 night minimum => minNights:5
`)
	termCases(t, "columns: {ignore: [Notas]}", "Notas=limpieza 50 € =>")
}

func TestOneChargeNeverReplacesAnother(t *testing.T) {
	termCases(t, "", `
Taxes=6% + 4% => taxes:[{name:Taxes,percent:4}],estimate:true => repeated-charge
Fees=Linen 10; Linen 15 => fees:[{name:Linen,amount:15,per:stay}],estimate:true => repeated-charge
Fees=Resort 10; Resort 5 per night => fees:[{name:Resort,amount:10,per:stay},{name:Resort,amount:5,per:night}]
`)
	termCases(t, "defaults: {fees: Linen 10}", "Fees=Linen 15 => fees:[{name:Linen,amount:15,per:stay}]")
}
