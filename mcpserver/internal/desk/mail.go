package desk

import "github.com/vidriera/storefront-mcp/mcpserver/internal/web"

var mailPage = parse("mail.html")

// mail shows the mail that is stuck and, in a demo, all that would have been sent.
func (v visit) mail() error {
	sender := v.desk.Mail
	letters, err := sender.Kept(v.ctx())
	if err != nil {
		return err
	}
	backlog, err := sender.Stuck(v.ctx())
	if err != nil {
		return err
	}
	data := map[string]any{"Backlog": backlog, "Letters": letters, "Keeps": sender.Keeps(), "Local": v.Local}
	return v.show(web.Page{Template: mailPage, Title: v.Lang.Say("desk.tab.mail"), Data: data})
}

func (v visit) unstickMail() error {
	if id := v.Form.Get("discard"); id != "" {
		if err := v.desk.Mail.Discard(v.ctx(), id); err != nil {
			return err
		}
		return v.done(Path+"/mail", "discard")
	}
	if err := v.desk.Mail.Retry(v.ctx()); err != nil {
		return err
	}
	return v.done(Path+"/mail", "retry")
}
