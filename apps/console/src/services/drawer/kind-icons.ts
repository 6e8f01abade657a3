import type { ObjectKind } from '@parapet/domain/objects/trail';
import {
  Box,
  Bug,
  Cloud,
  Files,
  FileText,
  Globe,
  Link2,
  Mail,
  Monitor,
  Network,
  Smartphone,
  Terminal,
  User,
  type LucideIcon,
} from 'lucide-react';

export const KIND_ICONS: Record<ObjectKind, LucideIcon> = {
  email: Mail,
  host: Monitor,
  file: FileText,
  url: Link2,
  domain: Globe,
  ip: Network,
  mobile: Smartphone,
  container: Box,
  cloud: Cloud,
  user: User,
  threat: Bug,
  process: Terminal,
  group: Files,
};
