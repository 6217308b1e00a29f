import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/PageHeader";
import { Pills } from "@/components/ui/Pills";
import { PrintButton } from "@/components/ui/PrintButton";

interface PrintHeaderProps {
  title: string;
  description: string;
  /** The parts that can be printed alone. */
  parts: { label: string; href: string; current: boolean }[];
}

export function PrintHeader({ title, description, parts }: PrintHeaderProps): ReactNode {
  return (
    <div className="print:hidden">
      <PageHeader as="h2" title={title} description={description} actions={<PrintButton />} />
      <div className="-mt-2 mb-5">
        <Pills replace label="What to print" links={parts} />
      </div>
    </div>
  );
}
