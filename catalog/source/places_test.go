package source

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/vidriera/storefront-mcp/catalog"
)

func withPlaces(t *testing.T, namesAndContents ...string) Options {
	o := inPesos(t, "a.csv", "id,title,price,lat,lng\n1,A,100,39.47123,-0.37654\n")
	for i := 0; i < len(namesAndContents); i += 2 {
		o.Places = append(o.Places, write(t, namesAndContents[i], namesAndContents[i+1]))
	}
	return o
}

var tower = catalog.Place{Name: "Torre", Kind: catalog.Landmark, At: catalog.Known(catalog.Point{Lat: 39.5, Lng: -0.4})}

func TestPlacesInAnyTable(t *testing.T) {
	for name, content := range map[string]string{
		"plain.csv":  "name,lat,lng\nTorre,39.5,-0.4\n",
		"excel.csv":  "Mis lugares\r\n\r\nNombre;Latitud;Longitud\r\n Torre ;39,5;-0,4\r\n",
		"portal.csv": "\ufeffgid;Nom / Nombre;Tipus / Tipo;Nom Audio / Nombre Audio;geo_point_2d\n7;Torre;1;x;39.5, -0.4\n",
		"shape.csv":  "Nombre,geo_shape\nTorre,\"{\"\"coordinates\"\": [-0.4, 39.5], \"\"type\"\": \"\"Point\"\"}\"\n",
		"list.json":  `[{"name":"Torre","lat":39.5,"lon":-0.4}]`,
		"one.txt":    `{"type":"Feature","properties":{"NOMBRE":"Torre"},"geometry":{"type":"Point","coordinates":[-0.4,39.5,12]}}`,
	} {
		t.Run(name, func(t *testing.T) {
			c, report := mustLoad(t, withPlaces(t, name, content))
			same(t, []catalog.Place{tower}, c.Places)
			same(t, "", kinds(report))
		})
	}
}

func TestWhatMakesAStation(t *testing.T) {
	for name, content := range map[string]string{
		"estaciones.csv": "name,lat,lng\nTorre,39.5,-0.4\n",
		"kind.csv":       "name,lat,lng,tipo\nTorre,39.5,-0.4,Estación\n",
		"line.csv":       "name,lat,lng,Línia / Línea\nTorre,39.5,-0.4,3\n",
		"gtfs.txt":       "stop_id,stop_name,stop_lat,stop_lon\n1,Torre,39.5,-0.4\n",
	} {
		if c, _ := mustLoad(t, withPlaces(t, name, content)); c.Places[0].Kind != catalog.Station {
			t.Errorf("%s has a %s", name, c.Places[0].Kind)
		}
	}
}

const drawnPlaces = `{"type":"FeatureCollection","features":[
{"properties":{"Name":"Tranvía","LINEA":"4","stroke":"#F00"},"geometry":{"type":"LineString","coordinates":[[-0.4,39.5],[-0.3,39.4]]}},
{"properties":null,"geometry":{"type":"Polygon","coordinates":[[[-0.4,39.5],[-0.38,39.5],[-0.38,39.52],[-0.4,39.52],[-0.4,39.5]]]}},
{"properties":{"name":"Tintoreros","kind":"barrio","radiusKm":0.6,"aliases":["Los Tintes"]},"geometry":{"type":"Point","coordinates":[-0.4,39.5]}}]}`

func TestPlacesAreReportedAndExported(t *testing.T) {
	o := withPlaces(t, "map.geojson", drawnPlaces, "names.csv", "nombre,apodos,lat,lng\nTorre,,39.5,-0.4\nEl Carme,\"El Carmen, Carmen\",,\nNada,,,\nMal,,39.5,x\n")
	o.Settings = write(t, "s.yaml", "mapTiles:\n  url: https://{s}.tiles.example/{z}/{x}/{y}{r}.png\n  credit: '&copy; <a href=\"x\">Mapas</a>'\n")
	c, report := mustLoad(t, o)
	same(t, []PlacesReport{{File: "map.geojson", Lines: 1, Parks: 1, Neighborhoods: 1}, {File: "names.csv", Landmarks: 1, Nicknames: 1, Skipped: 2}}, report.Places)
	same(t, []any{"4", "#ff0000", catalog.Point{Lat: 39.51, Lng: -0.39}, 0.6, []string{"El Carmen", "Carmen"}},
		[]any{c.Places[0].Name, c.Places[0].Color, c.Places[1].At.Value, c.Places[2].RadiusKm, c.Places[4].Aliases})
	same(t, catalog.MapTiles{URL: "https://a.tiles.example/{z}/{x}/{y}.png", Credit: "© Mapas"}, c.Meta.MapTiles)
	same(t, 2, len(report.Problems))

	again, _ := mustLoad(t, Options{Catalog: write(t, "export.json", exported(t, c))})
	same(t, c.Places, again.Places)
	same(t, c.Meta.MapTiles, again.Meta.MapTiles)
	same(t, catalog.Point{Lat: 39.47123, Lng: -0.37654}, again.Listings[0].TrueLocation)
}

func TestPlacesThatCannotBeUsed(t *testing.T) {
	wantError(t, withPlaces(t, "p.csv", "name,phone\nTorre,1\n"), "p.csv", "lat, lng")
	wantError(t, withPlaces(t, "p.csv", "id,lat,lng\n1,39.5,-0.4\n"), "p.csv", "name")
	wantError(t, withPlaces(t, "p.csv", "name,lat,lng\n"), "no places")
	wantError(t, withPlaces(t, "p.csv", "name,lat,lng\n"+strings.Repeat("T,39.5,-0.4\n", 20_001)), "20,000")
	wantError(t, withPlaces(t, "p.geojson", `{"type":"Feature","properties":{"name":"T"},"geometry":{"type":"Point","coordinates":[725000,4372000]}}`), "WGS 84")
	_, report := mustLoad(t, withPlaces(t, "p.csv", "name,lat,lng\nTorre,-0.4,39.5\n"))
	same(t, "places-elsewhere", report.Problems[0].Kind)
}

func TestTilesNeedALinkAndACredit(t *testing.T) {
	for _, tiles := range []string{
		`"https://t.example/{z}/{x}/{y}.png"`, `{url: "https://t.example/{z}/{x}/{y}.png"}`, `{url: "http://t.example/{z}/{x}/{y}.png", credit: C}`,
		`{url: "https://t.example/{z}/{x}.png", credit: C}`, `{url: "https://t.example/{z}/{x}/{y}?key={key}", credit: C}`,
	} {
		o := withPlaces(t)
		o.Settings = write(t, "s.yaml", "mapTiles: "+tiles+"\n")
		wantError(t, o, "mapTiles", "credit")
	}
}

func TestAreasUseTheTrueLocation(t *testing.T) {
	o := withPlaces(t)
	o.Areas = write(t, "a.geojson", `{"type":"Feature","properties":{"name":"Portal"},"geometry":{"type":"Polygon",
		"coordinates":[[[-0.37655,39.47122],[-0.37653,39.47122],[-0.37653,39.47124],[-0.37655,39.47124]]]}}`)
	c, _ := mustLoad(t, o)
	same(t, "Portal", c.Listings[0].Neighborhood)
	same(t, false, c.Listings[0].Location.Value == c.Listings[0].TrueLocation)

	c, _ = mustLoad(t, Options{Base: c, Settings: write(t, "s.yaml", "exactLocations: true\n")})
	same(t, catalog.Point{Lat: 39.47123, Lng: -0.37654}, c.Listings[0].Location.Value)
}

func TestPlacesAreWatched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := withPlaces(t, "a.geojson", drawnPlaces, "b.csv", "name,lat,lng\nTorre,39.5,-0.4\n")
		delivered := watching(t, o)
		same(t, nil, delivered())
		must(t, os.WriteFile(o.Places[1], []byte("name,lat,lng\nPuerta Nueva,39.5,-0.4\n"), 0o600))
		same(t, []string{"1"}, delivered())
	})
}
