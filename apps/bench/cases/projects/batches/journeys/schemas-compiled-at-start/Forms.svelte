<h1>Customs declarations for freight and vehicles</h1>
<p>Choose a form to begin.</p>
