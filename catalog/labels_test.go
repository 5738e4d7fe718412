package catalog

import "testing"

func TestLabelsOfOneTableStayApart(t *testing.T) {
	var table LabelTable
	first, second := table.Labels("Wifi", "\u200d", " Pool "), table.Labels("Pool", "Gym", "Wifi")
	want(t, "first", first.Texts(), []string{"Wifi", "Pool"})
	want(t, "second", second.Texts(), []string{"Pool", "Gym", "Wifi"})
	want(t, "the same in another table", second.Equal(NewLabels("Pool", "Gym", "Wifi")), true)
	want(t, "others at the same positions", NewLabels("Wifi").Equal(NewLabels("Pool")), false)
	want(t, "only blanks", table.Labels(" ").Len(), 0)
}
