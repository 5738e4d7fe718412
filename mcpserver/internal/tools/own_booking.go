package tools

import (
	"context"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// holderKey is where, in the _meta of a result that opens the view, it finds a fresh secret. Hosts
// send that result again after a reload, so the view has the same one even where it cannot store it.
const holderKey = "storefront-mcp/holder"

var holderArg = args.Param{Name: "holder", Type: "string", About: "The traveller's own secret: random, at least 16 characters."}

var ownBookingTool = &tool{
	name:     "get_own_booking",
	title:    "Find the traveller's booking again",
	describe: fixed("For the view, after a reload. Returns the newest booking that was made with a holder."),
	appOnly:  true,
	params:   []args.Param{{Name: holderArg.Name, Type: holderArg.Type, About: holderArg.About, Required: true}},
	result:   result.Booking{},
	run:      runOwnBooking,
}

func runOwnBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	holder, err := readHolder(in)
	if err != nil {
		return nil, err
	}
	return v.Report(v.OwnBooking(ctx, holder))
}

// readHolder reads the last of a tool's arguments, and reports any of them that was unusable.
func readHolder(in *args.Reader) (booking.Holder, error) {
	secret := in.Text(holderArg)
	if secret != "" && utf8.RuneCountInString(secret) < shop.MinSecretChars {
		return "", catalog.Refuse("refusal.shortHolder", "count", shop.MinSecretChars)
	}
	return booking.HolderOf(secret), in.Err()
}
