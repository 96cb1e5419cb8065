CREATE TABLE "Account" (
  "customerId" TEXT PRIMARY KEY,
  "name" TEXT,
  "email" TEXT,
  "credits" INTEGER NOT NULL DEFAULT 0
);
