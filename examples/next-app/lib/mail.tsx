import { render } from "@react-email/render";
import { createTransport } from "nodemailer";
import { Balance, type BalanceProps } from "@/emails/balance";

/** Without SMTP_URL, it only prints. Give a provider's API the `key`, so that a retry sends no second e-mail. */
export async function sendBalance({ to, ...props }: BalanceProps & { to: string }, key: string): Promise<void> {
  const html = await render(<Balance {...props} />);
  if (!process.env.SMTP_URL) return console.log(`To ${to}: ${html}`);
  const message = { from: "shop@example.com", to, subject: "Your credits", html, messageId: `<${key}@example.com>` };
  await createTransport(process.env.SMTP_URL).sendMail(message);
}
