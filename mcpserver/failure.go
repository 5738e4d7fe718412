package mcpserver

import (
	"cmp"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// nearestDatesKey is the key, in the _meta of a failed booking, of the dates to offer instead.
// They cannot go in structuredContent, which clients check against the output schema.
const nearestDatesKey = Name + "/nearestDates"

// datesLost refuses a booking and offers other dates.
type datesLost struct {
	*catalog.Refusal
	nearest []result.Dates
}

func (e datesLost) Unwrap() error { return e.Refusal }

// refusal returns the wording of an error that its caller can act on, or nil.
func (v *visit) refusal(err error) *catalog.Refusal {
	refusal, _ := errors.AsType[*catalog.Refusal](err)
	switch limits := v.Bookings.Options(); {
	case errors.Is(err, booking.ErrNotFound):
		return catalog.RefusePair("No hay ninguna reserva con ese `bookingId`. Envía el de la reserva, completo y sin cambios.",
			"No booking has that `bookingId`. Send the booking's own, whole and unchanged.")
	case errors.Is(err, booking.ErrRequestReused):
		return catalog.RefusePair("Ese `requestId` ya se usó con otros argumentos. Envía uno nuevo para otra reserva.",
			"That `requestId` was already used with other arguments. Send a new one for another booking.")
	case errors.Is(err, booking.ErrFull):
		return catalog.RefusePair("Se alcanzó el límite de %d reservas simuladas activas. Inténtalo de nuevo en unos minutos.",
			"The limit of %d live simulated bookings has been reached. Try again in a few minutes.", limits.MaxLive)
	case errors.Is(err, booking.ErrRateLimited):
		return catalog.RefusePair("Se alcanzó el límite de reservas: %d seguidas y después %g por segundo. Inténtalo de nuevo en un momento.",
			"The rate limit on bookings has been reached: %d at once, then %g a second. Try again in a moment.", limits.Burst, limits.Rate)
	case errors.Is(err, booking.ErrUnavailable):
		return catalog.RefusePair("Las reservas no están disponibles porque su base de datos no responde. Puedes seguir buscando e intentarlo en un momento.",
			"Bookings are unavailable because their database is not answering. You can keep searching and try again in a moment.")
	}
	return refusal
}

var internalRefusal = catalog.RefusePair("Algo falló de nuestro lado. Inténtalo de nuevo.", "Something went wrong on our side. Try again.")

// failure turns an error into a tool result. Only wording written for the caller gets out;
// the cause of anything else goes to the log.
func (v *visit) failure(tool string, err error) *mcp.CallToolResult {
	refusal := cmp.Or(v.refusal(err), internalRefusal)
	if refusal == internalRefusal || errors.Is(err, booking.ErrUnavailable) {
		v.Logger.Error("tool failed", "tool", tool, "error", err)
	}
	res := &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: refusal.ForModel(v.lang)}}}
	if lost, ok := errors.AsType[datesLost](err); ok && len(lost.nearest) > 0 {
		res.Meta = mcp.Meta{nearestDatesKey: lost.nearest}
	}
	return res
}
