import { expose } from 'comlink';
import { Mind } from './mind';

expose(new Mind());
