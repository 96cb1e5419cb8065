export interface BalanceProps {
  heading: string;
  credits: number;
}

export function Balance({ heading, credits }: BalanceProps) {
  return (
    <main>
      <h1>{heading}</h1>
      <p>{`You have ${credits} credits.`}</p>
    </main>
  );
}
