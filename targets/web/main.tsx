import './page.css';
import './phone.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { connect } from './connection.ts';

// The first render subscribes to the server's messages, well before the socket has opened.
connect();
render(<App />, document.getElementById('app')!);
